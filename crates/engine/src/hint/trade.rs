//! The pieces that change hands at the start of a line.

use super::purpose::{Deed, Purpose};
use damson_core::{Piece, Side, Turn};
use std::cmp::Ordering;

/// The pieces that one player wins and loses in the first run of captures of a line.
pub(super) struct Trade {
    pub(super) won: Vec<Piece>,
    lost: Vec<Piece>,
    /// Whether the first move captures, or is answered by a capture.
    is_immediate: bool,
    /// Whether the rest of the line gives none of the balance back, so that a profit is no mere loan.
    is_lasting: bool,
}

impl Trade {
    /// The first move, a reply, and a capture that the first move prepared.
    const LEAD_IN: usize = 3;

    /// The trade of `side`. It is over when two turns in a row take nothing.
    pub(super) fn along(turns: &[Turn], side: Side) -> Self {
        let first = turns.iter().take(Self::LEAD_IN).position(Turn::captures);
        let run = &turns[first.unwrap_or(turns.len())..];
        let lull = run
            .windows(2)
            .position(|pair| !pair.iter().any(Turn::captures));
        let (lost, won) = casualties(&run[..lull.unwrap_or(run.len())], side);
        let (all_lost, all_won) = casualties(turns, side);
        Self {
            is_immediate: first.is_some_and(|ply| ply + 1 < Self::LEAD_IN),
            is_lasting: all_won.len() + lost.len() >= all_lost.len() + won.len(),
            won,
            lost,
        }
    }

    /// The whole exchange, if its profit only makes up for the captures that end the `earlier` turns.
    pub(super) fn following(mut self, earlier: &[Turn], side: Side) -> Self {
        let quiet = earlier.iter().rposition(|turn| !turn.captures());
        let (lost, won) = casualties(&earlier[quiet.map_or(0, |ply| ply + 1)..], side);
        if self.balance() > 0 && lost.len() > won.len() {
            self.won.extend(won);
            self.lost.extend(lost);
        }
        self
    }

    /// The pieces won, less those lost.
    pub(super) fn balance(&self) -> isize {
        self.won.len() as isize - self.lost.len() as isize
    }

    /// The trade, if it wins more pieces than it loses.
    pub(super) fn profit(&self) -> Option<Purpose> {
        let deed = if self.lost.is_empty() {
            Deed::Wins
        } else {
            Deed::WinsFor
        };
        (self.balance() > 0 && self.is_lasting).then(|| deed.with(&self.won, &self.lost))
    }

    /// The trade, if it starts at once, in a game that is won by losing pieces.
    pub(super) fn gift(&self) -> Option<Purpose> {
        let deed = match (self.lost.len(), self.won.len()) {
            (0, _) => Deed::Takes,
            (_, 0) => Deed::Gives,
            (_, _) => Deed::GivesAndTakes,
        };
        self.is_immediate.then(|| deed.with(&self.won, &self.lost))
    }

    /// The trade, if it starts at once and wins no more pieces than it loses.
    pub(super) fn exchange(&self) -> Option<Purpose> {
        let deed = match self.balance().cmp(&0) {
            Ordering::Equal => Deed::Trades,
            Ordering::Less => Deed::GivesUp,
            Ordering::Greater => return None,
        };
        (self.is_immediate && !self.won.is_empty()).then(|| deed.with(&self.won, &self.lost))
    }
}

/// The pieces that `turns` remove: those of `side`, and the others.
fn casualties(turns: &[Turn], side: Side) -> (Vec<Piece>, Vec<Piece>) {
    let removed = turns.iter().flat_map(Turn::removed).map(|(_, piece)| piece);
    removed.partition(|piece| piece.side == side)
}
