//! What the engine knows about each game.

mod checkers;
mod hand_evaluation;
mod outside;
mod planes;
mod stones;

use crate::Tables;
use crate::network::{Network, Sight};
use crate::search::{Position, SearchDomain};
use checkers::CheckersDomain;
use damson_core::{GameState, History};
use damson_draughts::{Draughts, Layout};
use damson_games::Typed;
use stones::FissionDomain;

pub(crate) use outside::Searcher;
pub use outside::searcher;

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

/// Runs `job` on the typed game inside `game`, unless that is from outside Damson.
pub(crate) fn dispatch<J: Job>(game: &GameState, kit: Kit, job: J) -> Option<J::Output> {
    Some(match Typed::of(game) {
        Typed::Draughts8(history) => on_checkers(history, kit, job),
        Typed::Draughts10(history) => on_checkers(history, kit, job),
        Typed::Draughts12(history) => on_checkers(history, kit, job),
        Typed::Fission(it) => job.run(&FissionDomain::new(it.game(), kit.network), it),
        Typed::Other => return None,
    })
}

fn on_checkers<L: Layout, J: Job>(history: &History<Draughts<L>>, kit: Kit, job: J) -> J::Output {
    job.run(&CheckersDomain::new(history.game(), kit), history)
}
