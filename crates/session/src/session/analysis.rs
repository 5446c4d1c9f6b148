//! What the engine finds out about the position on the board, and how.

use super::Session;
use damson_play::{AnalysisSettings, Evaluation};
use damson_text::Message;
use std::time::Duration;
use web_time::Instant;

impl Session {
    /// Has the engine judge each position, or stop doing so. Says whether it now does.
    pub fn toggle_evaluation(&mut self) -> bool {
        let was_off = self.scheduler.evaluation == Evaluation::Off;
        self.set_evaluation(match was_off {
            true => Evaluation::Quick,
            false => Evaluation::Off,
        });
        was_off
    }

    /// Sets what the engine finds out when it has nothing else to do.
    pub fn set_evaluation(&mut self, evaluation: Evaluation) {
        if std::mem::replace(&mut self.scheduler.evaluation, evaluation) != evaluation {
            self.game.controller.forget_analysis();
        }
        self.settle();
    }

    /// Analyses with these `settings` from now on, starting afresh in the position on the board.
    ///
    /// # Errors
    ///
    /// If one is beyond its limits. Nothing has changed then.
    pub fn set_analysis(&mut self, settings: AnalysisSettings) -> Result<(), Message> {
        settings.check()?;
        self.scheduler.set_analysis(settings);
        self.game.controller.forget_analysis();
        self.settle();
        Ok(())
    }

    /// Takes in the engine's replies until it has finished, or for so long a `time`.
    pub fn listen(&mut self, time: Duration) {
        let start = Instant::now();
        while self.scheduler.is_busy()
            && let Some(reply) = (self.scheduler.runner).next(time.saturating_sub(start.elapsed()))
        {
            self.receive(reply);
        }
    }
}
