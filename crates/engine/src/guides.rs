//! What the engine knows about each game, and the one place that finds a game's type.

mod checkers;
mod judgement;
mod stones;

use crate::search::Guide;
use checkers::CheckersGuide;
use damson_core::{GameState, History};
use damson_draughts::{Board8, Board10, Board12, Draughts, Layout};
use damson_fission::Fission;
use stones::FissionGuide;

/// Work that is written once for every game, and compiled for each.
pub(crate) trait Job {
    type Output;

    fn run<U: Guide>(self, guide: &U, history: &History<U::Game>) -> Self::Output;
}

/// Runs `job` on the typed game inside `game`, unless that is neither Checkers nor Fission.
pub(crate) fn dispatch<J: Job>(game: &GameState, job: J) -> Option<J::Output> {
    if let Some(history) = game.history::<Draughts<Board8>>() {
        Some(on_checkers(history, job))
    } else if let Some(history) = game.history::<Draughts<Board10>>() {
        Some(on_checkers(history, job))
    } else if let Some(history) = game.history::<Draughts<Board12>>() {
        Some(on_checkers(history, job))
    } else {
        let history = game.history::<Fission>()?;
        Some(job.run(&FissionGuide::new(history.game()), history))
    }
}

fn on_checkers<L: Layout, J: Job>(history: &History<Draughts<L>>, job: J) -> J::Output {
    job.run(&CheckersGuide::new(history.game()), history)
}
