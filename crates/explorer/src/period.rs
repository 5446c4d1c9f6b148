//! Dates and spans of dates, as people and files write them.

use chrono::{Datelike, Month, NaiveDate};
use damson_core::excerpt;
use damson_text::{Message, message};

/// The days from one to another, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Period {
    first: NaiveDate,
    last: NaiveDate,
}

/// Whether a game is what is sought.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fit {
    Yes,
    /// Its date is too vague, or can be read in several ways.
    Unsure,
    No,
}

impl Period {
    const ALWAYS: Self = Self {
        first: NaiveDate::MIN,
        last: NaiveDate::MAX,
    };
    /// What stands between the ends of a range.
    const DASHES: [&'static str; 6] = ["-", "\u{2013}", "\u{2014}", "..", "/", " to "];
    /// What stands between the parts of a date.
    const GAPS: [char; 5] = ['.', '-', '/', ',', ' '];
    const YEAR_DIGITS: usize = 4;
    /// No date is longer, and every dash is tried.
    const MOST_BYTES: usize = 64;

    /// The one period that `text` can mean.
    pub(crate) fn read(text: &str) -> Result<Self, Message> {
        let (mut readings, text) = (Self::readings(text), excerpt(text));
        let is_backward = !readings.is_empty();
        readings.retain(Self::is_forward);
        match readings[..] {
            [only] => Ok(only),
            [] if is_backward => Err(message!("search-date-backward", text)),
            [] => Err(message!("search-date-unreadable", text)),
            _ => {
                let choices = Message::one_of(readings.iter().map(Self::text));
                Err(message!("search-date-ambiguous", text, choices))
            }
        }
    }

    /// Whether it holds a game whose tag gives this `date`.
    pub(crate) fn holds(&self, date: &str) -> Fit {
        let mut readings = Self::readings(date);
        readings.retain(Self::is_forward);
        if readings.is_empty() {
            readings.push(Self::years_among(date).unwrap_or(Self::ALWAYS));
        }
        let is_inside = |it: &Self| self.first <= it.first && it.last <= self.last;
        let is_outside = |it: &Self| it.last < self.first || self.last < it.first;
        match (
            readings.iter().all(is_inside),
            readings.iter().all(is_outside),
        ) {
            (true, _) => Fit::Yes,
            (false, true) => Fit::No,
            (false, false) => Fit::Unsure,
        }
    }

    fn is_forward(&self) -> bool {
        self.first <= self.last
    }

    fn until(self, end: Self) -> Self {
        let last = end.last;
        Self { last, ..self }
    }

    /// It in a form that has one reading.
    fn text(&self) -> String {
        let day = |day: NaiveDate| format!("{:04}.{:02}.{:02}", day.year(), day.month(), day.day());
        match (self.first, self.last) {
            (NaiveDate::MIN, last) => format!("..{}", day(last)),
            (first, NaiveDate::MAX) => format!("{}..", day(first)),
            (first, last) if first == last => day(first),
            (first, last) => format!("{}-{}", day(first), day(last)),
        }
    }

    /// All that `text` can mean.
    fn readings(text: &str) -> Vec<Self> {
        if text.len() > Self::MOST_BYTES {
            return Vec::new();
        }
        let mut readings = Self::dates(text.trim());
        for dash in Self::DASHES {
            for (at, _) in text.match_indices(dash) {
                let (start, end) = (&text[..at], &text[at + dash.len()..]);
                readings.extend(Self::ranges(start.trim(), end.trim()));
            }
        }
        readings.sort();
        readings.dedup();
        readings
    }

    fn ranges(start: &str, end: &str) -> Vec<Self> {
        let read = |text: &str| match text {
            "" if start != end => vec![Self::ALWAYS],
            _ => Self::dates(text),
        };
        let (starts, mut ends) = (read(start), read(end));
        ends.extend(Self::short_year(start, end));
        let from = |start: &Self| Vec::from_iter(ends.iter().map(|end| start.until(*end)));
        starts.iter().flat_map(from).collect()
    }

    /// The end of `1990-95`.
    fn short_year(start: &str, end: &str) -> Option<Self> {
        let (century, own) = start.split_at_checked(2)?;
        let is_later = own.len() == 2 && end.len() == 2 && own < end;
        is_later.then(|| Self::year(&format!("{century}{end}")))?
    }

    /// The readings of `text` as one year, month or day.
    fn dates(text: &str) -> Vec<Self> {
        let text = text.strip_suffix('.').unwrap_or(text);
        if text.starts_with(Self::GAPS) || text.ends_with(Self::GAPS) || text.contains("..") {
            return Vec::new();
        }
        let parts = Vec::from_iter(text.split(Self::GAPS).filter(|part| !part.is_empty()));
        let orders = match parts[..] {
            [a] if a.len() == 8 && a.is_ascii() => vec![[&a[..4], &a[4..6], &a[6..]]],
            [a] => vec![[a, "?", "?"]],
            ["00", _] | [_, "00"] => Vec::new(),
            [a, b] => vec![[a, b, "?"], [b, a, "?"]],
            [a, b, c] => vec![[a, b, c], [c, b, a], [c, a, b]],
            _ => Vec::new(),
        };
        orders.into_iter().filter_map(Self::date).collect()
    }

    fn date([year, month, day]: [&str; 3]) -> Option<Self> {
        let is_unknown = |part: &str| matches!(part, "?" | "??" | "00");
        let whole = Self::year(year)?;
        if is_unknown(month) {
            return is_unknown(day).then_some(whole);
        }
        let named = || Some(month.parse::<Month>().ok()?.number_from_month());
        let month = Self::small_number(month).or_else(named)?;
        let first = NaiveDate::from_ymd_opt(year.parse().ok()?, month, 1)?;
        if is_unknown(day) {
            let last = first.with_day(first.num_days_in_month().into())?;
            return Some(Self { first, last });
        }
        let first = first.with_day(Self::small_number(day)?)?;
        Some(Self { first, last: first })
    }

    fn small_number(text: &str) -> Option<u32> {
        (text.len() <= 2).then(|| text.parse().ok())?
    }

    /// A year, or all those of `199?` or `19??`.
    fn year(text: &str) -> Option<Self> {
        let known = text.trim_end_matches('?');
        let is_number = known.bytes().all(|byte| byte.is_ascii_digit());
        if text.len() != Self::YEAR_DIGITS || !is_number || known.is_empty() {
            return None;
        }
        let with = |digit| text.replace('?', digit).parse().ok();
        Some(Self {
            first: NaiveDate::from_ymd_opt(with("0")?, 1, 1)?,
            last: NaiveDate::from_ymd_opt(with("9")?, 12, 31)?,
        })
    }

    /// The years that stand in a `text` whose other words are not understood.
    fn years_among(text: &str) -> Option<Self> {
        let numbers = text.split(|sign: char| !sign.is_ascii_digit());
        let years = Vec::from_iter(numbers.filter_map(Self::year));
        Some(years.iter().min()?.until(*years.iter().max()?))
    }
}
