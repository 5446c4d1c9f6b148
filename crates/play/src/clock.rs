//! The two players' times.

use crate::reading::{count, seconds};
use crate::stamp::Stamp;
use crate::time_control::TimeControl;
use damson_core::Side;
use std::time::Duration;

/// A game's clock, as of the last [`Controller::tick`](crate::Controller::tick).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    pub(crate) control: TimeControl,
    pub(crate) left: [Duration; 2],
    /// Whether a move has been made on it.
    pub(crate) is_started: bool,
    pub(crate) is_paused: bool,
    /// Whether the game was opened only to be looked at, and play has not gone on since.
    pub(crate) is_held: bool,
    /// Whether the game has been in play here, and not only read from its record.
    pub(crate) was_live: bool,
    /// The player to move, while the game goes on.
    pub(crate) turn: Option<Side>,
}

impl Clock {
    /// The tag that holds the moves played, each side's seconds, and whether it is paused.
    pub const TAG: &'static str = "DamsonClock";
    const PAUSED: &'static str = "paused";
    /// Time is low under this part of what there was at the start, kept between these bounds.
    const LOW_PART: u32 = 10;
    const LOW_BOUNDS: [Duration; 2] = [Duration::from_secs(10), Duration::from_secs(60)];
    /// The computer keeps this back, or else half of its time, for all but thinking.
    const RESERVE: Duration = Duration::from_secs(2);
    /// A host may idle away this part of the rest on one move.
    const IDLE_PART: u32 = 100;
    /// The same, where that is for this move alone.
    const IDLE_PART_OF_MOVE: u32 = 10;

    /// A clock that has not started.
    pub(crate) fn new(control: TimeControl) -> Self {
        Self {
            control,
            left: [control.base(); 2],
            is_started: false,
            is_paused: false,
            is_held: false,
            was_live: false,
            turn: None,
        }
    }

    /// What it was set to.
    pub fn control(self) -> TimeControl {
        self.control
    }

    /// The time that `side` has.
    pub fn left(self, side: Side) -> Duration {
        self.left[side.index()]
    }

    /// The player whose time is running.
    pub fn running(self) -> Option<Side> {
        let is_going = self.is_started && !self.is_paused && !self.is_held;
        if is_going { self.turn } else { None }
    }

    /// Whether a player has stopped it, in a game that goes on.
    pub fn is_paused(self) -> bool {
        self.is_paused && self.turn.is_some()
    }

    /// Whether its game is being played, rather than over or only looked at.
    pub fn is_live(self) -> bool {
        self.turn.is_some() && !self.is_held
    }

    /// The time under which a player should be warned.
    pub fn low_time(self) -> Duration {
        let ([least, most], base) = (Self::LOW_BOUNDS, self.control.base());
        let ceiling = base / if self.control.is_per_move() { 3 } else { 2 };
        (base / Self::LOW_PART).clamp(least, most).min(ceiling)
    }

    /// The longest that a host may hold back the computer's move, for show.
    pub fn longest_delay(self) -> Duration {
        match self.control.is_per_move() {
            true => self.spare() / Self::IDLE_PART_OF_MOVE,
            false => self.spare() / Self::IDLE_PART,
        }
    }

    /// What the player to move can afford to spend of the time that they have.
    pub(crate) fn spare(self) -> Duration {
        let left = self.turn.map_or(Duration::ZERO, |side| self.left(side));
        left - Self::RESERVE.min(left / 2)
    }

    /// Ends a turn of `side`.
    pub(crate) fn press(&mut self, side: Side) {
        self.left[side.index()] = match self.control.is_per_move() {
            true => self.control.base(),
            false => self.left(side).saturating_add(self.control.increment()),
        };
        self.is_started = true;
    }

    /// Puts it back to the times of `stamp`, or to before its start if that has none.
    pub(crate) fn set(&mut self, stamp: Stamp) {
        self.left = stamp.0.map(|time| match time {
            Some(time) if !self.control.is_per_move() => time,
            Some(_) | None => self.control.base(),
        });
        self.is_started = !stamp.is_empty();
    }

    /// The value of [`Clock::TAG`] after `plies` moves.
    pub(crate) fn tag(self, plies: usize) -> String {
        let [first, second] = self.left.map(seconds);
        let pause = if self.is_paused { Self::PAUSED } else { "" };
        format!("{plies} {first} {second} {pause}")
    }

    /// Whether this `line` of a record is [`Clock::TAG`], for a clock that is not paused.
    pub fn is_running_tag(line: &[u8]) -> bool {
        let line = str::from_utf8(line).unwrap_or_default();
        let value = line
            .strip_prefix('[')
            .and_then(|it| it.strip_prefix(Self::TAG));
        value.is_some_and(|value| value.starts_with(' ') && !value.contains(Self::PAUSED))
    }

    /// It as `tag` says, unless that is damaged, or another program has changed the `plies` since.
    pub(crate) fn as_tagged(self, tag: &str, plies: usize) -> Option<Self> {
        let unpaused = tag.strip_suffix(Self::PAUSED);
        let words: Vec<&str> = unpaused.unwrap_or(tag).split_whitespace().collect();
        let [moves, first, second] = words.try_into().ok()?;
        let time = |text| count(text, Duration::from_secs(1));
        (moves.parse() == Ok(plies)).then_some(Self {
            left: [time(first)?, time(second)?],
            is_paused: unpaused.is_some(),
            ..self
        })
    }
}
