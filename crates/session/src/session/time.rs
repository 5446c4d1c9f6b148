//! All that a session does by the clock: it tells the controller the time, looks for another
//! program's moves, and saves what a long turn has used or what could not be saved before.

use super::Session;
use damson_play::{Clock, NodeId};
use std::time::Duration;
use web_time::Instant;

/// The time since a session began, and the part of it that has counted for the game.
pub(super) struct Timer {
    start: Instant,
    /// The time that has not counted, before any present hold.
    skipped: Duration,
    /// The game's time, while it stands still.
    held_at: Option<Duration>,
    /// The game's time when the clock was last saved.
    noted_at: Duration,
    /// The position that the game has reached.
    end: NodeId,
    /// When the session last flushed.
    flushed_at: Duration,
    /// When it last looked for another program's moves.
    looked_at: Duration,
}

impl Timer {
    /// The most time that a kill can give back.
    const NOTE_INTERVAL: Duration = Duration::from_secs(1);
    /// The same for a shared game, whose disk may serve hundreds.
    const SHARED_NOTE_INTERVAL: Duration = Duration::from_secs(2);
    /// The wait before a failed save is tried again.
    const RETRY_INTERVAL: Duration = Duration::from_secs(1);
    const LOOK_INTERVAL: Duration = Duration::from_millis(250);

    pub(super) fn start() -> Self {
        Self {
            start: Instant::now(),
            skipped: Duration::ZERO,
            held_at: None,
            noted_at: Duration::ZERO,
            end: NodeId::default(),
            flushed_at: Duration::ZERO,
            looked_at: Duration::ZERO,
        }
    }

    pub(super) fn game_time(&self) -> Duration {
        self.held_at.unwrap_or(self.now() - self.skipped)
    }

    pub(super) fn hold(&mut self, is_held: bool) {
        if is_held {
            self.held_at = Some(self.game_time());
        } else if let Some(held_at) = self.held_at.take() {
            self.skipped = self.now() - held_at;
        }
    }

    pub(super) fn is_held(&self) -> bool {
        self.held_at.is_some()
    }

    /// Counts anew towards the next note if the game has moved to `end`, as a move is saved with its time.
    pub(super) fn follow(&mut self, end: NodeId) {
        if end != self.end {
            (self.noted_at, self.end) = (self.game_time(), end);
        }
    }

    fn now(&self) -> Duration {
        self.start.elapsed()
    }

    /// When the game's time will be `time`, unless it stands still.
    fn moment_of(&self, time: Duration) -> Option<Duration> {
        (!self.is_held()).then(|| time.saturating_add(self.skipped))
    }
}

impl Session {
    /// How long the host may wait before it calls [`Session::wake`], if anything is due at all.
    pub fn timeout(&self) -> Option<Duration> {
        let looks = self.context().data.is_shared() && self.game.autosave.watched().is_some();
        let due = [
            (self.controller().deadline()).and_then(|it| self.timer.moment_of(it)),
            self.next_flush(),
            looks.then(|| self.timer.looked_at + Timer::LOOK_INTERVAL),
        ];
        let first = due.into_iter().flatten().min()?;
        Some(first.saturating_sub(self.timer.now()))
    }

    fn next_flush(&self) -> Option<Duration> {
        let (interval, has_backlog) = match self.is_shared() {
            true => (Timer::SHARED_NOTE_INTERVAL, false),
            false => (Timer::NOTE_INTERVAL, self.context().data.backlog.has_work()),
        };
        let note = self
            .is_clock_running()
            .then(|| self.timer.noted_at + interval);
        let note = note.and_then(|it| self.timer.moment_of(it));
        let retries = has_backlog || self.game.autosave.has_failed();
        let retry = retries.then(|| self.timer.flushed_at + Timer::RETRY_INTERVAL);
        note.into_iter().chain(retry).min()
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
        if self.game.controller.tick(self.timer.game_time()) {
            self.settle();
        }
    }

    /// Does whatever is due. It may be called at any time.
    pub fn wake(&mut self) {
        self.timer.looked_at = self.timer.now();
        self.catch_up();
        match self.next_flush().is_some_and(|it| it <= self.timer.now()) {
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
        if !self.is_shared() {
            context.postpone(|| context.data.backlog.retry());
        }
        self.timer.noted_at = self.timer.game_time();
        self.timer.flushed_at = self.timer.now();
    }
}
