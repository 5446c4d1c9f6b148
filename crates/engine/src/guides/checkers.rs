//! The guide to draughts.

use super::Kit;
use super::judgement::Judgement;
use super::patterns::{Patterns, View};
use super::weights::{Learner, Tally, Weights};
use crate::Score;
use crate::search::{Guide, Known, Tension, Tuning};
use damson_core::{Game, Side};
use damson_draughts::{Bits, Clock, Draughts, Layout, Move, Position};
use damson_tables::{Endgames, Verdict};

pub(super) struct CheckersGuide<'a, L: Layout> {
    endgames: Option<Endgames<L>>,
    weights: Option<Weights<'a>>,
    game: Draughts<L>,
    judgement: Judgement<L>,
    /// The tension of a position with a capture.
    with_capture: Tension,
}

impl<'a, L: Layout> CheckersGuide<'a, L> {
    /// The pieces at the start.
    const PIECES: i32 = (L::SIDE * (L::SIDE - 2) / 2) as i32;
    /// The points of a win that a move count may forestall, less one for each few plies it takes.
    const SLOW_WIN: i32 = Score::PIECE / 2;
    const PLIES_PER_POINT: u16 = 4;
    /// Spreads the labels of moves from different squares apart.
    const LABELS_PER_SQUARE: u32 = 64;

    pub(super) fn new(game: &Draughts<L>, kit: Kit<'a>) -> Self {
        let compulsory = game.rules().is_capture_compulsory();
        Self {
            endgames: kit.tables.map(|tables| tables.of(game)),
            weights: kit
                .weights
                .and_then(|file| Weights::read(file, Self::WEIGHTS)),
            game: game.clone(),
            judgement: Judgement::new(game),
            with_capture: if compulsory {
                Tension::Forced
            } else {
                Tension::Optional
            },
        }
    }
}

impl<L: Layout> Guide for CheckersGuide<'_, L> {
    type Game = Draughts<L>;

    const TUNING: Tuning = Tuning::CHECKERS;

    #[inline(always)]
    fn game(&self) -> &Draughts<L> {
        &self.game
    }

    #[inline(always)]
    fn is_decided(&self, position: &Position<L::Bits>) -> bool {
        !position.pieces(self.game.side_to_move(position)).any()
    }

    #[inline(always)]
    fn recall(&self, position: &Position<L::Bits>, clock: Clock, quiet: usize) -> Option<Known> {
        let slow = |plies: u16| (Self::SLOW_WIN - i32::from(plies / Self::PLIES_PER_POINT)).max(1);
        Some(
            match self.endgames.as_ref()?.probe(position, clock, quiet)? {
                Verdict::Win(plies) => Known::Win(plies.into()),
                Verdict::SlowWin(plies) => Known::Points(slow(plies)),
                Verdict::Draw => Known::Points(0),
                Verdict::SlowLoss(plies) => Known::Points(-slow(plies)),
                Verdict::Loss(plies) => Known::Loss(plies.into()),
            },
        )
    }

    #[inline]
    fn evaluate(&self, position: &Position<L::Bits>) -> i32 {
        let learned = self.weights.map_or(0, |weights| {
            weights.points(self.fullness(position), |sum| self.features(position, sum))
        });
        let lead = self.judgement.lead(position);
        match self.game.side_to_move(position) {
            Side::First => learned + lead,
            Side::Second => learned - lead,
        }
    }

    #[inline(always)]
    fn tension(&self, position: &Position<L::Bits>) -> Tension {
        if self.game.can_capture(position) {
            self.with_capture
        } else {
            Tension::Calm
        }
    }

    #[inline(always)]
    fn captures(&self, position: &Position<L::Bits>, moves: &mut Vec<Move<L::Bits>>) {
        self.game.captures(position, moves);
    }

    #[inline(always)]
    fn is_threatened(&self, position: &Position<L::Bits>) -> bool {
        let pieces = Side::BOTH.map(|side| position.pieces(side));
        let other = self.game.side_to_move(position).opponent();
        self.game
            .can_capture(&Position::new(pieces, position.kings(), other))
    }

    #[inline(always)]
    fn gain(&self, _position: &Position<L::Bits>, chosen: Move<L::Bits>) -> i32 {
        chosen.taken().count() as i32 * Score::PIECE
    }

    #[inline(always)]
    fn label(&self, chosen: Move<L::Bits>) -> usize {
        (chosen.from() * Self::LABELS_PER_SQUARE + chosen.to()) as usize
    }
}

impl<L: Layout> Learner for CheckersGuide<'_, L> {
    const WEIGHTS: usize = Patterns::<L>::WEIGHTS;
    const PATTERNS: usize = Patterns::<L>::COUNT;

    #[inline(always)]
    fn fullness(&self, position: &Position<L::Bits>) -> i32 {
        let pieces = position.pieces(Side::First) | position.pieces(Side::Second);
        (pieces.count() as i32).min(Self::PIECES) * Weights::FULL / Self::PIECES
    }

    #[inline(always)]
    fn features(&self, position: &Position<L::Bits>, tally: &mut impl Tally) {
        let [own, enemy] = Side::BOTH.map(|side| position.pieces(side));
        let kings = position.kings();
        if kings.any() && self.judgement.is_textbook(own, enemy, kings) {
            return;
        }
        let first = View { own, enemy, kings };
        let second = Patterns::<L>::turned(first);
        let (mover, waiter) = match self.game.side_to_move(position) {
            Side::First => (first, second),
            Side::Second => (second, first),
        };
        Patterns::<L>::count(mover, 1, tally);
        Patterns::<L>::count(waiter, -1, tally);
        Patterns::<L>::count_tempo(mover, tally);
    }
}
