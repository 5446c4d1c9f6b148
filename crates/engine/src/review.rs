//! Where a game was won and lost.

mod effort;
mod remark;
mod reviewer;
mod summary;

pub use effort::{Budget, ReviewEffort};
pub use remark::{Fault, Remark};
pub use summary::Summary;

use crate::{Control, Engine};
use damson_core::{GameState, Side};
use reviewer::Reviewer;

/// The engine's opinion of each move of a game.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Review {
    /// The game's first plies, which have no remark because the review was stopped.
    pub skipped: usize,
    /// One for each ply after those, in order.
    pub remarks: Vec<Remark>,
    /// The positions that it visited.
    pub nodes: u64,
}

impl Review {
    /// How `side` played.
    pub fn summary(&self, side: Side) -> Summary {
        self.moves_of(side).map(|(_, it)| Summary::of(it)).sum()
    }

    /// The ply, from 0, of the fault by which `side` lost most, if it made any.
    pub fn costliest(&self, side: Side) -> Option<usize> {
        let faults = self.moves_of(side).filter(|(_, it)| it.fault.is_some());
        let worst = faults.max_by(|a, b| a.1.loss().total_cmp(&b.1.loss()));
        worst.map(|(ply, _)| ply)
    }

    /// The ply, from 0, on which the game turned: the fault that lost most chances for good, so that
    /// its player never had them again. A review that was stopped names none.
    pub fn turning_point(&self) -> Option<usize> {
        let mut best_later = [0.0_f64; 2];
        let lasting_loss = |(ply, remark): (usize, &Remark)| {
            let (mover, kept) = (remark.turn.side, remark.after.chances());
            for (side, chances) in [(mover, kept), (mover.opponent(), 1.0 - kept)] {
                best_later[side.index()] = best_later[side.index()].max(chances);
            }
            let loss = remark.before.chances() - best_later[mover.index()];
            remark.fault.and(Fault::losing(loss)).map(|_| (ply, loss))
        };
        let losses = self
            .remarks
            .iter()
            .enumerate()
            .rev()
            .filter_map(lasting_loss);
        let (ply, _) = losses.max_by(|a, b| a.1.total_cmp(&b.1))?;
        (self.skipped == 0).then_some(ply)
    }

    fn moves_of(&self, side: Side) -> impl Iterator<Item = (usize, &Remark)> {
        let moves = (self.skipped..).zip(&self.remarks);
        moves.filter(move |(_, remark)| remark.turn.side == side)
    }
}

impl Engine {
    /// Reviews the moves of `game` from the last to the first, within `budget`, after forgetting
    /// every earlier search. It has no remark if it cannot search `game`.
    ///
    /// It calls `progress` with each ply, from 0, and its remark. It may go back to a ply, when a
    /// longer search has changed what is known of it.
    pub fn review(
        &mut self,
        game: &GameState,
        budget: impl Into<Budget>,
        control: &Control,
        progress: &mut dyn FnMut(usize, &Remark),
    ) -> Review {
        self.clear();
        let (mut remarks, nodes) = Reviewer::new(self, game, budget.into(), control).run(progress);
        remarks.reverse();
        Review {
            skipped: game.plies() - remarks.len(),
            remarks,
            nodes,
        }
    }
}
