//! Tells a shared game what time it is.

use damson_api::sharing::Attendance;
use damson_play::{Clock, Controller};
use std::time::{Duration, Instant};

/// Time stands still while the seat whose clock runs is empty, and after a restart until its player
/// is back.
#[derive(Default)]
pub(super) struct Timekeeper {
    /// The time that has counted, as of the last tick.
    now: Duration,
    /// When that was, unless time stands still.
    ticked_at: Option<Instant>,
    /// When the time used was last noted for saving.
    noted: Duration,
}

impl Timekeeper {
    /// A kill gives back at most this much thinking time, and one more pulse of the game's thread.
    const NOTING: Duration = Duration::from_secs(2);

    pub(super) fn tick(&mut self, controller: &mut Controller, seats: Attendance) {
        let running = controller.view().clock.and_then(Clock::running);
        let (instant, was_held) = (Instant::now(), self.is_held());
        self.now += instant - self.ticked_at.unwrap_or(instant);
        let goes_on = |side: usize| seats.taken[side] && (seats.present[side] || !was_held);
        self.ticked_at = running
            .is_none_or(|side| goes_on(side.index()))
            .then_some(instant);
        controller.tick(self.now);
        if running.is_some() && self.now >= self.noted + Self::NOTING {
            controller.note_time();
            self.rest();
        }
    }

    /// Starts counting anew towards the next note, as a move has just been saved with its time.
    pub(super) fn rest(&mut self) {
        self.noted = self.now;
    }

    pub(super) fn is_held(&self) -> bool {
        self.ticked_at.is_none()
    }

    /// How long until a flag falls, if one is going to.
    pub(super) fn until_flag(&self, controller: &Controller) -> Option<Duration> {
        let now = self.now + self.ticked_at?.elapsed();
        Some(controller.deadline()?.saturating_sub(now))
    }
}
