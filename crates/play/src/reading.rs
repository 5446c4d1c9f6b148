//! A time as a clock shows it.

use std::fmt;
use std::time::Duration;

/// A time left. It displays to the nearest second, as `4:57` or `1:30:00`, and as `0:00` only when
/// it is all gone. The alternate form, `{:#}`, always has the hours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading(pub Duration);

impl Reading {
    const SIXTY: u64 = 60;
    const SECOND: Duration = Duration::from_secs(1);
    /// How a comment gives the mover's time.
    pub(crate) const COMMAND: &'static str = "[%clk ";

    /// The command that says that a move's player has this time left.
    pub fn command(self) -> String {
        format!("{}{self:#}]", Self::COMMAND)
    }

    /// The time of `H:MM:SS` or `M:SS`, whose seconds may have a fraction.
    pub(crate) fn parse(text: &str) -> Option<Duration> {
        let (larger, seconds) = text.rsplit_once(':')?;
        let (hours, minutes) = larger.split_once(':').unwrap_or(("0", larger));
        let whole = |text: &str| text.parse::<u16>().ok().map(u64::from);
        let minutes = whole(hours)? * Self::SIXTY + whole(minutes)?;
        let seconds = count(seconds, Self::SECOND).filter(|it| it.as_secs() < Self::SIXTY)?;
        Some(Duration::from_secs(minutes * Self::SIXTY) + seconds)
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let nearest = self.0.saturating_add(Self::SECOND / 2).as_secs();
        let total = nearest.max((!self.0.is_zero()).into());
        let (minutes, seconds) = (total / Self::SIXTY, total % Self::SIXTY);
        let (hours, minutes) = (minutes / Self::SIXTY, minutes % Self::SIXTY);
        match hours > 0 || formatter.alternate() {
            true => write!(formatter, "{hours}:{minutes:02}:{seconds:02}"),
            false => write!(formatter, "{minutes}:{seconds:02}"),
        }
    }
}

/// So many `unit`s as `text` says in plain decimals, to the millisecond.
pub(crate) fn count(text: &str, unit: Duration) -> Option<Duration> {
    if !text.chars().all(|it| it.is_ascii_digit() || it == '.') {
        return None;
    }
    let number: f64 = text.parse().ok()?;
    let milliseconds = (number * unit.as_millis() as f64).round();
    Some(Duration::from_millis(milliseconds as u64))
}

/// `time` in seconds, to the millisecond.
pub(crate) fn seconds(time: Duration) -> f64 {
    time.as_millis() as f64 / Reading::SECOND.as_millis() as f64
}
