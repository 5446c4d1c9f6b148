//! The guide to draughts.

use super::judgement::Judgement;
use crate::Score;
use crate::search::{Guide, Tension};
use damson_core::{Game, Side};
use damson_draughts::{Bits, Draughts, Layout, Move, Position};

pub(super) struct CheckersGuide<L: Layout> {
    game: Draughts<L>,
    judgement: Judgement<L>,
    /// The tension of a position with a capture.
    with_capture: Tension,
}

impl<L: Layout> CheckersGuide<L> {
    /// Spreads the labels of moves from different squares apart.
    const LABELS_PER_SQUARE: u32 = 64;

    pub(super) fn new(game: &Draughts<L>) -> Self {
        let compulsory = game.rules().is_capture_compulsory();
        Self {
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

impl<L: Layout> Guide for CheckersGuide<L> {
    type Game = Draughts<L>;

    #[inline(always)]
    fn game(&self) -> &Draughts<L> {
        &self.game
    }

    #[inline(always)]
    fn is_decided(&self, position: &Position<L::Bits>) -> bool {
        !position.pieces(self.game.side_to_move(position)).any()
    }

    #[inline]
    fn evaluate(&self, position: &Position<L::Bits>) -> i32 {
        let lead = self.judgement.lead(position);
        match self.game.side_to_move(position) {
            Side::First => lead,
            Side::Second => -lead,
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
