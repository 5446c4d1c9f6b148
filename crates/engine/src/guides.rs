//! What the engine knows about each game, and the one place that finds a game's type.

mod checkers;
mod clusters;
mod judgement;
mod patterns;
mod stones;
mod weights;

pub(crate) use weights::{Learner, Weights};

use checkers::CheckersGuide;
use damson_core::{GameState, History};
use damson_draughts::{Board8, Board10, Board12, Draughts, Layout};
use damson_fission::Fission;
use stones::FissionGuide;

/// Work that is written once for every game, and compiled for each.
pub(crate) trait Job {
    type Output;

    fn run<U: Learner>(self, guide: &U, history: &History<U::Game>) -> Self::Output;
}

/// Runs `job` on the typed game inside `game`, unless that is neither Checkers nor Fission.
/// The guide evaluates with the weights in `file`, if they fit.
pub(crate) fn dispatch<J: Job>(game: &GameState, file: Option<&[u8]>, job: J) -> Option<J::Output> {
    if let Some(history) = game.history::<Draughts<Board8>>() {
        Some(on_checkers(history, file, job))
    } else if let Some(history) = game.history::<Draughts<Board10>>() {
        Some(on_checkers(history, file, job))
    } else if let Some(history) = game.history::<Draughts<Board12>>() {
        Some(on_checkers(history, file, job))
    } else {
        let history = game.history::<Fission>()?;
        Some(job.run(&FissionGuide::new(history.game(), file), history))
    }
}

fn on_checkers<L: Layout, J: Job>(
    history: &History<Draughts<L>>,
    file: Option<&[u8]>,
    job: J,
) -> J::Output {
    job.run(&CheckersGuide::new(history.game(), file), history)
}
