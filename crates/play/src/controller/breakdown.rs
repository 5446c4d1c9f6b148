//! Another engine's failure, which costs neither the game nor any time on the clock.

use super::{Controller, LiveGame};
use crate::task::EngineGoal;
use damson_text::Message;

impl Controller {
    /// Takes in that the work on `goal`, which must be the present one, has failed as `fault` says.
    /// A game then waits, with the times that it had after its last move, for a player to go on.
    pub fn break_down(&mut self, goal: EngineGoal, fault: Message) {
        if goal.is_analysis() {
            let coaching = &mut self.viewer.coaching;
            (coaching.fault, coaching.is_analysed) = (Some(fault), true);
        } else {
            self.rewind_clock();
            self.hold_for_repair(true);
            self.breakdown = Some(fault);
        }
    }

    /// Has the position on the board analysed afresh.
    pub fn forget_analysis(&mut self) {
        let coaching = &mut self.viewer.coaching;
        (coaching.analysis, coaching.fault, coaching.is_analysed) = (None, None, false);
    }
}

impl LiveGame {
    /// Lets a game go on that was waiting after a failure.
    pub(super) fn recover(&mut self) {
        if self.breakdown.take().is_some() {
            self.hold_for_repair(false);
        }
    }

    fn hold_for_repair(&mut self, is_held: bool) {
        if let Some(clock) = &mut self.clock {
            clock.is_paused = is_held;
        }
        self.note_time();
    }
}
