//! All that a session does by the clock: it tells the controller the time, looks for another
//! program's moves, and saves what a long turn has used or what could not be saved before.

use super::Session;
use damson_play::Clock;
use std::time::Duration;
use web_time::Instant;

/// The time since a session began.
pub(super) struct Timer {
    start: Instant,
    /// When the session last flushed.
    flushed_at: Duration,
    /// When it last looked for another program's moves.
    looked_at: Duration,
}

impl Timer {
    /// The most time that a kill can give back, and the wait before a failed save is tried again.
    const FLUSH_INTERVAL: Duration = Duration::from_secs(1);
    const LOOK_INTERVAL: Duration = Duration::from_millis(250);

    pub(super) fn start() -> Self {
        Self {
            start: Instant::now(),
            flushed_at: Duration::ZERO,
            looked_at: Duration::ZERO,
        }
    }

    pub(super) fn now(&self) -> Duration {
        self.start.elapsed()
    }

    fn next_flush(&self) -> Duration {
        self.flushed_at + Self::FLUSH_INTERVAL
    }
}

impl Session {
    /// How long the host may wait before it calls [`Session::wake`], if anything is due at all.
    pub fn timeout(&self) -> Option<Duration> {
        let (data, autosave) = (&self.context().data, &self.game.autosave);
        let flushes = self.is_clock_running() || autosave.has_failed() || data.backlog.has_work();
        let looks = data.is_shared() && autosave.watched().is_some();
        let due = [
            self.controller().deadline(),
            flushes.then(|| self.timer.next_flush()),
            looks.then(|| self.timer.looked_at + Timer::LOOK_INTERVAL),
        ];
        Some(
            due.into_iter()
                .flatten()
                .min()?
                .saturating_sub(self.timer.now()),
        )
    }

    /// Whether that wait is over.
    pub fn is_due(&self) -> bool {
        self.timeout() == Some(Duration::ZERO)
    }

    /// Whether a player's time is running.
    pub fn is_clock_running(&self) -> bool {
        self.view().clock.and_then(Clock::running).is_some()
    }

    /// Brings the clock up to now, which may end the game.
    pub fn tick(&mut self) {
        if self.game.controller.tick(self.timer.now()) {
            self.settle();
        }
    }

    /// Does whatever is due. It may be called at any time.
    pub fn wake(&mut self) {
        self.timer.looked_at = self.timer.now();
        self.catch_up();
        match self.timer.now() >= self.timer.next_flush() {
            true => self.flush(),
            false => self.tick(),
        }
    }

    /// Saves the time used, unless the game has been deleted, and tries each failed save again.
    pub fn flush(&mut self) {
        self.tick();
        let saves_time = self.is_clock_running() && !self.game.autosave.is_gone();
        if saves_time {
            self.game.controller.note_time();
        }
        if saves_time || self.game.autosave.has_failed() {
            self.game.autosave.retry();
            self.settle();
        }
        let context = self.context();
        context.postpone(|| context.data.backlog.retry());
        self.timer.flushed_at = self.timer.now();
    }
}
