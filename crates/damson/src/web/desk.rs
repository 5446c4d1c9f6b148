//! Everything that the pages share.

mod act;
mod keep;
mod open;

use super::catalog::Catalog;
use super::coaching::{Coaching, Task};
use super::collection::Collection;
use super::game::Game;
use keep::Keeping;

/// The game on the board, and all that goes with it.
pub(super) struct Desk {
    pub(super) catalog: Catalog,
    pub(super) game: Game,
    /// The game that this one replaced.
    pub(super) previous: Option<Game>,
    pub(super) coaching: Coaching,
    pub(super) collection: Collection,
    /// Counts the games of this run.
    pub(super) serial: u64,
    /// Whether the game is only a backdrop to the new-game screen.
    pub(super) is_fresh: bool,
    seed: Option<u64>,
    keeping: Keeping,
}

impl Desk {
    /// What the engine should be doing, and in which game.
    pub(super) fn errand(&self) -> Option<(u64, Task)> {
        let task = self.coaching.task(&self.game).filter(|_| !self.is_fresh);
        task.map(|task| (self.serial, task))
    }

    /// Puts `game` on the board. One with nothing in it is not worth going back to, and hands on
    /// the file that the user named.
    fn replace(&mut self, game: Game) {
        let mut old = std::mem::replace(&mut self.game, game);
        if old.tree().nodes().len() == 1 {
            let named = &mut self.game.files.named;
            *named = named.take().or(old.files.named.take());
        }
        if old.tree().nodes().len() > 1 || old.base().start().custom_start().is_some() {
            self.previous = Some(old);
        }
        (self.coaching, self.is_fresh) = (Coaching::default(), false);
        self.serial += 1;
    }
}
