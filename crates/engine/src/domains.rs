//! What the engine knows about each game, and the one place that finds a game's type.

mod checkers;
mod hand_evaluation;
mod planes;
mod stones;

use crate::Tables;
use crate::network::{Network, Sight};
use crate::search::{Position, SearchDomain};
use checkers::CheckersDomain;
use damson_core::{GameState, History};
use damson_draughts::{Board8, Board10, Board12, Draughts, Layout};
use damson_fission::Fission;
use stones::FissionDomain;

/// What a domain is given, beyond what is written by hand.
#[derive(Clone, Copy, Default)]
pub(crate) struct Kit<'a> {
    /// It counts for nothing unless it fits the game.
    pub(crate) network: Option<&'a Network<i16>>,
    pub(crate) tables: Option<&'a Tables>,
}

/// A domain whose hand-written evaluation can be corrected by a [`Network`].
pub(crate) trait Learner: SearchDomain {
    /// The [`Network::last_square`] of its board, unless no network can see that.
    fn last_square(&self) -> Option<u8>;

    /// The name of the weights that are built in for it, if it has any.
    fn weights(&self) -> Option<&'static str> {
        None
    }

    /// The hand-written evaluation.
    fn judge(&self, position: &Position<Self>) -> i32;

    /// `position` as a network sees it, unless it is left to the hand-written evaluation.
    fn sight(&self, position: &Position<Self>) -> Option<Sight>;
}

/// Work that is written once for every game, and compiled for each.
pub(crate) trait Job {
    type Output;

    fn run<U: Learner>(self, domain: &U, history: &History<U::Game>) -> Self::Output;
}

/// Runs `job` on the typed game inside `game`, unless that is neither Checkers nor Fission.
pub(crate) fn dispatch<J: Job>(game: &GameState, kit: Kit, job: J) -> Option<J::Output> {
    if let Some(history) = game.history::<Draughts<Board8>>() {
        Some(on_checkers(history, kit, job))
    } else if let Some(history) = game.history::<Draughts<Board10>>() {
        Some(on_checkers(history, kit, job))
    } else if let Some(history) = game.history::<Draughts<Board12>>() {
        Some(on_checkers(history, kit, job))
    } else {
        let history = game.history::<Fission>()?;
        Some(job.run(&FissionDomain::new(history.game(), kit.network), history))
    }
}

fn on_checkers<L: Layout, J: Job>(history: &History<Draughts<L>>, kit: Kit, job: J) -> J::Output {
    job.run(&CheckersDomain::new(history.game(), kit), history)
}
