//! Tells the controller the time, and saves what a long turn has used.

use super::Session;
use std::time::Duration;
use web_time::Instant;

/// The time since a session began.
pub(super) struct Timer {
    start: Instant,
    /// When the time used was last saved.
    saved_at: Duration,
}

impl Timer {
    /// The most time that a kill can give back.
    const SAVE_INTERVAL: Duration = Duration::from_secs(1);

    pub(super) fn start() -> Self {
        Self {
            start: Instant::now(),
            saved_at: Duration::ZERO,
        }
    }

    pub(super) fn now(&self) -> Duration {
        self.start.elapsed()
    }
}

impl Session {
    /// How long the host may wait before it calls [`Session::wake`], if a clock is running.
    pub fn patience(&self) -> Option<Duration> {
        self.view().clock?.running()?;
        let next_save = self.timer.saved_at + Timer::SAVE_INTERVAL;
        let deadline = self.controller().deadline().unwrap_or(next_save);
        Some(next_save.min(deadline).saturating_sub(self.timer.now()))
    }

    /// Whether that wait is over.
    pub fn is_due(&self) -> bool {
        self.patience() == Some(Duration::ZERO)
    }

    /// Brings the clock up to now, which may end the game.
    pub fn tick(&mut self) {
        if self.game.controller.tick(self.timer.now()) {
            self.settle();
        }
    }

    /// As [`Session::tick`], and saves the time used. That is not worth a clash, so it waits while
    /// another program has gone on with the game or deleted it.
    pub fn wake(&mut self) {
        self.tick();
        self.timer.saved_at = self.timer.now();
        if self.patience().is_some() && self.game.autosave.is_undisturbed() {
            self.game.controller.note_time();
            self.settle();
        }
    }
}
