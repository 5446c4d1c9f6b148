//! Tells a shared game what time it is.

use super::audience::Presence;
use damson_play::{Clock, Controller};
use std::time::{Duration, Instant};

/// After a restart, time stands still until the player whose clock runs is back.
#[derive(Default)]
pub(super) struct Timekeeper {
    since: Option<Instant>,
    /// When the time used was last noted for saving.
    noted: Duration,
}

impl Timekeeper {
    /// A kill gives back at most this much thinking time, and one more pulse of the game's thread.
    const NOTING: Duration = Duration::from_secs(2);

    pub(super) fn tick(&mut self, controller: &mut Controller, presence: Presence) {
        let running = controller.view().clock.and_then(Clock::running);
        if running.is_none_or(|side| presence.players[side.index()]) {
            self.since.get_or_insert_with(Instant::now);
        }
        let now = self.now();
        controller.tick(now);
        if running.is_some() && now >= self.noted + Self::NOTING {
            controller.note_time();
            self.noted = now;
        }
    }

    /// Starts counting anew towards the next note, as a move has just been saved with its time.
    pub(super) fn rest(&mut self) {
        self.noted = self.now();
    }

    pub(super) fn is_held(&self) -> bool {
        self.since.is_none()
    }

    /// How long until a flag falls, if one is going to.
    pub(super) fn until_flag(&self, controller: &Controller) -> Option<Duration> {
        let deadline = controller.deadline().filter(|_| !self.is_held())?;
        Some(deadline.saturating_sub(self.now()))
    }

    fn now(&self) -> Duration {
        self.since.map(|it| it.elapsed()).unwrap_or_default()
    }
}
