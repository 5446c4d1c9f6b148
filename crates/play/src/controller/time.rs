//! Keeping the time. The host says what time it is, and is told when to say so again.

use super::{Controller, LiveGame};
use crate::clock::Clock;
use crate::reading::Reading;
use crate::refusal::Refusal;
use crate::stamp::Stamp;
use crate::time_control::TimeControl;
use crate::tree::NodeId;
use crate::viewer::{Seat, Viewer};
use damson_core::{Outcome, Side};
use damson_record::Record;
use std::time::Duration;

impl Controller {
    /// Runs the clock on to `now`, and says whether that has ended the game.
    ///
    /// `now` counts from any fixed moment. The first call only says where the clock starts from, so
    /// no time passes while a game is on disk. A host calls this before each action and reply.
    pub fn tick(&mut self, now: Duration) -> bool {
        let before = self.ticks.now.unwrap_or(now);
        self.ticks.now = Some(now.max(before));
        let Some(side) = self.running() else {
            return false;
        };
        let has_fallen = self.charge(side, now.saturating_sub(before));
        if has_fallen {
            let loss = Outcome::forfeit(side);
            self.live
                .following(&mut self.viewer, |live, _| live.declare(&loss));
            self.work.is_changed = true;
        }
        has_fallen
    }
}

impl LiveGame {
    /// A machine that stalls is no fault of the computer's, so its time stops here.
    const COMPUTERS_LAST_MOMENT: Duration = Duration::from_millis(100);

    /// The `now` at which a flag will fall if nobody moves.
    pub fn deadline(&self) -> Option<Duration> {
        let side = self.running().filter(|it| !self.seating.is_computer(*it))?;
        Some(self.ticks.now?.saturating_add(self.clock?.left(side)))
    }

    /// Counts the time used so far in this turn as a change of the [`Revision`](super::Revision).
    pub fn note_time(&mut self) {
        self.ticks.noted = self.clock.map(|clock| (clock.left, clock.is_paused));
    }

    pub(super) fn pause(&mut self, is_paused: bool) -> Result<(), Refusal> {
        let clock = self.clock.as_mut().ok_or(Refusal::NoClock)?;
        clock.turn.ok_or(Refusal::GameOver)?;
        (clock.is_paused, clock.is_held) = (is_paused, false);
        if !is_paused {
            self.recover();
        }
        self.note_time();
        Ok(())
    }

    pub(super) fn running(&self) -> Option<Side> {
        self.clock?.running()
    }

    pub(super) fn is_paused(&self) -> bool {
        self.clock.is_some_and(Clock::is_paused)
    }

    /// Takes `time` from `side`, and says whether that was all.
    fn charge(&mut self, side: Side, time: Duration) -> bool {
        let least = match self.seating.is_computer(side) {
            true => Self::COMPUTERS_LAST_MOMENT,
            false => Duration::ZERO,
        };
        self.clock.as_mut().is_some_and(|clock| {
            clock.was_live = true;
            clock.left[side.index()] = clock.left(side).saturating_sub(time).max(least);
            clock.left(side).is_zero()
        })
    }

    /// Sets the clock up as the record has it. A time control with no times is only a tag.
    pub(super) fn read_clock(&mut self) -> Option<()> {
        let mut clock = Clock::new(TimeControl::of(&self.header.tags)?);
        clock.set(self.last_stamp());
        let tag = self.header.tags.get(Clock::TAG);
        (clock.is_started || tag.is_some()).then_some(())?;
        let exact = tag.and_then(|tag| clock.as_tagged(tag, self.game.turns().len()));
        self.clock = match self.outcome() {
            Some(_) => Some(clock),
            None => exact.or(Some(clock)),
        };
        self.header.tags.remove(Clock::TAG);
        self.follow_turn();
        self.note_time();
        Some(())
    }

    /// The times after the game's last move, as the record has them.
    fn last_stamp(&self) -> Stamp {
        self.view_for(&Viewer::new(Seat::Both))
            .stamp_at(self.game.node())
    }

    /// Adds to `record` what its moves do not say about the clock.
    pub(super) fn write_clock(&self, record: &mut Record) -> Option<()> {
        let clock = self.clock?;
        let mut stamped = clock;
        stamped.set(self.last_stamp());
        let has_news = clock.turn.is_some() && (clock != stamped || clock.is_paused);
        let tag = clock.tag(self.game.turns().len());
        (has_news || !clock.is_started).then(|| record.tags.set(Clock::TAG, &tag))
    }

    /// Tells the clock whose turn it is, after any change.
    pub(super) fn follow_turn(&mut self) {
        let turn = self.outcome().is_none().then(|| self.game.side_to_move());
        if let Some(clock) = &mut self.clock {
            clock.turn = turn;
        }
    }

    /// Lets a clock that was held for analysis run, once `viewer` has left that.
    pub(super) fn release_clock(&mut self, viewer: &Viewer) {
        if let Some(clock) = &mut self.clock {
            clock.is_held &= viewer.viewpoint.is_analysing;
        }
    }

    /// Ends the turn of the player to move, whose move leads to `next`.
    pub(super) fn press_clock(&mut self, next: NodeId) {
        if let Some(clock) = &mut self.clock {
            let side = self.game.side_to_move();
            clock.press(side);
            let stamp = Reading(clock.left(side)).command();
            self.tree.notes_mut(next).restamp(stamp);
        }
    }

    /// Gives both players the time that they had after the game's last move.
    pub(super) fn rewind_clock(&mut self) {
        if let Some(mut clock) = self.clock {
            clock.set(self.last_stamp());
            self.clock = Some(clock);
            self.note_time();
        }
    }
}
