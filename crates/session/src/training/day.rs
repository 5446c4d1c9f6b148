//! A date on the player's own calendar.

use chrono::{DateTime, Datelike, Local, NaiveDate};
use damson_core::excerpt;
use damson_text::{Message, message};
use std::fmt;
use std::str::FromStr;

/// A date, which is read and displayed as `2026-03-01`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day(NaiveDate);

impl Day {
    /// The date here and now.
    pub fn today() -> Self {
        Self(DateTime::<Local>::from(damson_store::now()).date_naive())
    }

    pub(super) fn number(self) -> i32 {
        self.0.num_days_from_ce()
    }

    /// It, and each day before it.
    pub(super) fn backward(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |day| day.0.pred_opt().map(Self))
    }
}

impl FromStr for Day {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        // The parser would also take 27-1-2, as a day of the year 27.
        let day = text.parse().ok().map(Self);
        let day = day.filter(|it| it.to_string() == text);
        day.ok_or_else(|| message!("daily-bad-date", text = excerpt(text)))
    }
}

impl fmt::Display for Day {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}
