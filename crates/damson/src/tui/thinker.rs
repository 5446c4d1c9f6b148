//! Everything that the engine does for the full screen.

use super::job::Job;
use crate::sitting::Sitting;
use damson_core::{GameState, Side};
use damson_engine::{Decision, Engine, Hint, Limits, Score};
use std::time::Duration;

/// The computer's move, the hint and the evaluation of the present position.
#[derive(Default)]
pub(super) struct Thinker {
    deciding: Option<Job<Option<Decision>>>,
    hinting: Option<Job<Option<Hint>>>,
    judging: Option<Job<Option<Score>>>,
    /// The latest evaluation, for the first mover.
    pub(super) score: Option<Score>,
    pub(super) hint: Option<Hint>,
}

impl Thinker {
    const JUDGING_TIME: Duration = Duration::from_millis(300);
    const JUDGING_TABLE_MIB: usize = 8;

    /// Drops the work on the last position, and starts on that of `sitting`.
    pub(super) fn restart(&mut self, sitting: &Sitting) {
        *self = Self {
            score: self.score,
            ..Self::default()
        };
        let state = sitting.referee().state().clone();
        if sitting.is_computers_turn() {
            let (computer, state) = (sitting.computer.clone(), state.clone());
            self.deciding = Some(Job::start(move |control| computer.decide(&state, control)));
        }
        if sitting.referee().outcome().is_none() {
            self.judging = Some(Job::start(move |control| Self::judge(&state, control)));
        }
    }

    pub(super) fn ask_for_hint(&mut self, state: &GameState) {
        let state = state.clone();
        self.hinting = Some(Job::start(move |control| {
            Engine::default().hint(&state, control)
        }));
    }

    /// What the computer has decided, once it has.
    pub(super) fn decision(&mut self) -> Option<Option<Decision>> {
        Job::collect(&mut self.deciding)
    }

    /// Takes in a hint that has been found, and says whether there was one.
    pub(super) fn collect_hint(&mut self) -> bool {
        Job::collect(&mut self.hinting)
            .map(|hint| self.hint = hint)
            .is_some()
    }

    /// Takes in an evaluation that has been made, and says whether there was one.
    pub(super) fn collect_score(&mut self) -> bool {
        Job::collect(&mut self.judging)
            .map(|score| self.score = score)
            .is_some()
    }

    fn judge(state: &GameState, control: &damson_engine::Control) -> Option<Score> {
        let limits = Limits::default().time(Self::JUDGING_TIME).analysis();
        let score = Engine::new(Self::JUDGING_TABLE_MIB, 1)
            .search(state, limits, control)?
            .score();
        Some(if state.side_to_move() == Side::First {
            score
        } else {
            -score
        })
    }
}
