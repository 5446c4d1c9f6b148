//! The guide to Fission. It knows a kind of stone only by its worth.

use super::clusters::{Clusters, Stones};
use super::weights::{Learner, Tally, Weights};
use crate::Score;
use crate::search::{Guide, Tension, Tuning};
use damson_core::{Game, Piece, Side, Size, Square};
use damson_fission::{Fission, Move, Position};

pub(super) struct FissionGuide<'a> {
    weights: Option<Weights<'a>>,
    game: Fission,
}

impl<'a> FissionGuide<'a> {
    /// The board that has features, and its stones at the start.
    const LEARNED: Size = Size::new(Clusters::SIDE, Clusters::SIDE);
    const STONES: i32 = 24;
    /// Against two stones of a side that touch, since one blast can take both.
    const HUDDLE: i64 = 8;
    /// A lead grows by this many times its share of all stones, so the leader trades down.
    const TRADING: i64 = 200;
    /// The gain of a move that takes the last enemy stones, even at a loss.
    const WIPE_OUT: i32 = 10 * Score::PIECE;
    /// Keeps sums of any kind's worth in range.
    const MOST_WORTH: i32 = 100 * Score::PIECE;

    pub(super) fn new(game: &Fission, file: Option<&'a [u8]>) -> Self {
        Self {
            weights: file.and_then(|file| Weights::read(file, Self::WEIGHTS)),
            game: game.clone(),
        }
    }

    #[inline(always)]
    fn worth(&self, stone: Piece) -> i32 {
        self.game
            .worth(stone)
            .clamp(-Self::MOST_WORTH, Self::MOST_WORTH)
    }

    /// The points of `stone`, which is on `square`. A pair is counted at its later stone.
    #[inline(always)]
    fn points(&self, position: &Position, square: Square, stone: Piece) -> i64 {
        let size = self.game.profile().size;
        let is_friend = |(up, across): &(usize, isize)| {
            let column = square.column.wrapping_add_signed(*across);
            let near = Square::new(square.row.wrapping_sub(*up), column);
            let is_ours = |other: Piece| other.side == stone.side;
            size.contains(near) && self.game.stone(position, near).is_some_and(is_ours)
        };
        let friends = [(0, -1), (1, -1), (1, 0), (1, 1)]
            .into_iter()
            .filter(is_friend);
        i64::from(self.worth(stone)) - Self::HUDDLE * friends.count() as i64
    }
}

impl Guide for FissionGuide<'_> {
    type Game = Fission;

    const TUNING: Tuning = Tuning::FISSION;

    #[inline(always)]
    fn game(&self) -> &Fission {
        &self.game
    }

    #[inline(always)]
    fn is_decided(&self, position: &Position) -> bool {
        let stones = Side::BOTH.map(|side| position.stones(side));
        matches!(stones, [0, _] | [_, 0] | [1, 1])
    }

    fn evaluate(&self, position: &Position) -> i32 {
        let (mover, mut lead) = (self.game.side_to_move(position), 0);
        self.game.profile().size.squares().for_each(|square| {
            if let Some(stone) = self.game.stone(position, square) {
                let points = self.points(position, square, stone);
                lead += if stone.side == mover { points } else { -points };
            }
        });
        let [ours, theirs] = [mover, mover.opponent()].map(|side| i64::from(position.stones(side)));
        lead += Self::TRADING * (ours - theirs) / (ours + theirs);
        if let Some(weights) = self.weights {
            let fullness = self.fullness(position);
            lead += i64::from(weights.points(fullness, |sum| self.features(position, sum)));
        }
        lead.clamp(i32::MIN.into(), i32::MAX.into()) as i32
    }

    #[inline(always)]
    fn tension(&self, _position: &Position) -> Tension {
        Tension::Optional
    }

    fn captures(&self, position: &Position, moves: &mut Vec<Move>) {
        moves.clear();
        let mover = self.game.side_to_move(position);
        let keep_hit = |slide: Move| moves.extend(slide.hits().then_some(slide));
        self.game.each_slide(position, mover, keep_hit);
    }

    /// Finding out would cost as much as searching.
    #[inline(always)]
    fn is_threatened(&self, _position: &Position) -> bool {
        true
    }

    #[inline]
    fn gain(&self, position: &Position, chosen: Move) -> i32 {
        if !chosen.hits() {
            return 0;
        }
        let enemy = self.game.side_to_move(position).opponent();
        let (mut gain, mut taken) = (0, 0);
        self.game.victims(position, chosen).for_each(|stone| {
            let is_enemy = stone.side == enemy;
            gain += if is_enemy { 1 } else { -1 } * self.worth(stone);
            taken += u32::from(is_enemy);
        });
        if taken == position.stones(enemy) {
            Self::WIPE_OUT
        } else {
            gain
        }
    }

    #[inline(always)]
    fn label(&self, chosen: Move) -> usize {
        chosen.id() as usize
    }
}

impl Learner for FissionGuide<'_> {
    const WEIGHTS: usize = Clusters::WEIGHTS;
    const PATTERNS: usize = Clusters::COUNT;

    #[inline(always)]
    fn fullness(&self, position: &Position) -> i32 {
        let stones = position.stones(Side::First) + position.stones(Side::Second);
        (stones as i32).min(Self::STONES) * Weights::FULL / Self::STONES
    }

    #[inline(always)]
    fn features(&self, position: &Position, tally: &mut impl Tally) {
        if self.game.profile().size != Self::LEARNED {
            return;
        }
        let mut stones: [Stones; 2] = [0; 2];
        for (bit, square) in Self::LEARNED.squares().enumerate() {
            if let Some(stone) = self.game.stone(position, square) {
                stones[stone.side.index()] |= 1 << bit;
            }
        }
        let mover = self.game.side_to_move(position);
        Clusters::count(
            stones[mover.index()],
            stones[mover.opponent().index()],
            tally,
        );
    }
}
