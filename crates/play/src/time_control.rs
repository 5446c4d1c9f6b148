//! How much time a game gives each player.

use crate::reading::{Reading, count, seconds};
use damson_core::excerpt;
use damson_record::Tags;
use damson_text::Worded;
use std::fmt;
use std::str::FromStr;
use std::time::Duration;

/// The time that each player starts with, and what each of their moves adds.
///
/// It parses from what players write, and displays as that: `5+3` is five minutes and three
/// seconds, `30s+0` and `0:30` are half a minute, and `10` is ten minutes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl {
    base: Duration,
    increment: Duration,
}

/// Why some text is not a time control. It displays as a clause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Worded)]
#[worded("time-control")]
#[allow(missing_docs, reason = "each has its sentence in en.ftl")]
pub enum TimeControlError {
    Unreadable(String),
    Empty,
    TooLong,
}

impl TimeControl {
    /// The choices that a menu offers, the quickest first.
    pub const USUAL: [Self; 7] = [
        Self::usual(1, 0),
        Self::usual(3, 2),
        Self::usual(5, 0),
        Self::usual(5, 3),
        Self::usual(10, 5),
        Self::usual(15, 10),
        Self::usual(30, 20),
    ];

    /// PDN's tag for it.
    pub const TAG: &'static str = "TimeControl";
    const SECOND: Duration = Duration::from_secs(1);
    const MINUTE: Duration = Duration::from_secs(60);
    const HOUR: Duration = Duration::from_secs(3600);
    const LONGEST: Duration = Duration::from_secs(24 * 3600);

    const fn usual(minutes: u32, seconds: u32) -> Self {
        Self {
            base: Self::MINUTE.saturating_mul(minutes),
            increment: Self::SECOND.saturating_mul(seconds),
        }
    }

    /// The time that each player starts with, which is above zero.
    pub fn base(self) -> Duration {
        self.base
    }

    /// What each move adds to its player's time.
    pub fn increment(self) -> Duration {
        self.increment
    }

    /// That of a record's `tags`, unless it has none, or one with several periods.
    pub(crate) fn of(tags: &Tags) -> Option<Self> {
        Self::read(tags.get(Self::TAG)?, Self::SECOND).ok()
    }

    /// It as the value of PDN's tag, in seconds.
    pub(crate) fn tag(self) -> String {
        format!("{}+{}", seconds(self.base), seconds(self.increment))
    }

    /// Reads `text`, in which a starting time with no unit of its own is in `unit`s.
    fn read(text: &str, unit: Duration) -> Result<Self, TimeControlError> {
        let (base, increment) = text.split_once(['+', '|']).unwrap_or((text, "0"));
        let spans = Self::span(base, unit).zip(Self::span(increment, Self::SECOND));
        let (base, increment) = spans.ok_or(TimeControlError::Unreadable(excerpt(text)))?;
        if base.is_zero() {
            return Err(TimeControlError::Empty);
        }
        let is_in_range = base <= Self::LONGEST && increment <= Self::HOUR;
        let control = is_in_range.then_some(Self { base, increment });
        control.ok_or(TimeControlError::TooLong)
    }

    fn span(text: &str, bare_unit: Duration) -> Option<Duration> {
        let text = text.trim().to_ascii_lowercase();
        if text.contains(':') {
            return Reading::parse(&text);
        }
        let number = text.trim_end_matches(char::is_alphabetic);
        let unit = match &text[number.len()..] {
            "" => bare_unit,
            "s" | "sec" => Self::SECOND,
            "m" | "min" => Self::MINUTE,
            "h" => Self::HOUR,
            _ => return None,
        };
        count(number.trim_end(), unit)
    }
}

impl FromStr for TimeControl {
    type Err = TimeControlError;

    fn from_str(text: &str) -> Result<Self, TimeControlError> {
        Self::read(text, Self::MINUTE)
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (base, minute) = (self.base.as_millis(), Self::MINUTE.as_millis());
        let increment = seconds(self.increment);
        match base % minute {
            0 => write!(formatter, "{}+{increment}", base / minute),
            _ => write!(formatter, "{}s+{increment}", seconds(self.base)),
        }
    }
}
