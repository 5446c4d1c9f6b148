//! Who played a game, and where and when.

use crate::refusal::Refusal;
use chrono::NaiveDate;
use damson_core::{Side, excerpt};
use damson_record::{Record, Tags};

/// One of the tags that a person may edit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// The name of this side's player.
    Player(Side),
    /// The tournament or match.
    Event,
    /// The place.
    Site,
    /// The round.
    Round,
    /// The day, or only its year or month.
    Date,
}

impl Detail {
    /// All of them, as a heading has them.
    pub const ALL: [Self; 6] = [
        Self::Player(Side::First),
        Self::Player(Side::Second),
        Self::Event,
        Self::Site,
        Self::Round,
        Self::Date,
    ];
    /// In characters. A list reads only the start of each file.
    const LONGEST: usize = 100;

    /// Its name in English, which is typed in any letter case. A player goes by their colour.
    pub fn name(self, record: &Record) -> &'static str {
        match self {
            Self::Player(side) => record.start().profile().name(side),
            Self::Event => "Event",
            Self::Site => "Site",
            Self::Round => "Round",
            Self::Date => "Date",
        }
    }

    /// What `record` has for it, unless that tells nothing.
    pub fn of(self, record: &Record) -> Option<&str> {
        Tags::telling(match self {
            Self::Player(side) => record.player(side)?,
            _ => record.tags.get(self.name(record))?,
        })
    }

    /// Gives it the value that is `typed`. An empty one is unknown.
    pub(crate) fn set(self, record: &mut Record, typed: &str) -> Result<(), Refusal> {
        let value = match typed.trim() {
            "" => Tags::UNKNOWN,
            long if long.chars().count() > Self::LONGEST => {
                return Err(Refusal::LongDetail(Self::LONGEST));
            }
            value => value,
        };
        let name = self.name(record);
        let no_date = || Refusal::NoDate(excerpt(value));
        match self {
            Self::Player(side) => record.set_player(side, value),
            Self::Date => record.tags.set(name, &date(value).ok_or_else(no_date)?),
            _ => record.tags.set(name, value),
        }
        Ok(())
    }
}

/// `typed` as PDN has a date. The year must come first, since `01/02/2024` can be read two ways.
fn date(typed: &str) -> Option<String> {
    let mut parts = typed.split(['.', '-', '/']).map(str::trim);
    let [year, month, day] = [(); 3].map(|()| parts.next().unwrap_or(Tags::UNKNOWN));
    let [y, m, d] = [number(year)?, number(month)?, number(day)?];
    let has_year = y.is_none() || year.len() == "YYYY".len();
    let [some_month, some_day] = [m, d].map(|part| part.unwrap_or(1).into());
    NaiveDate::from_ymd_opt(y.unwrap_or(0).into(), some_month, some_day)?;
    let written = |part: Option<u16>, digits: usize| match part {
        Some(known) => format!("{known:0digits$}"),
        None => Tags::UNKNOWN.repeat(digits),
    };
    let date = [written(y, 4), written(m, 2), written(d, 2)].join(".");
    (has_year && parts.next().is_none()).then_some(date)
}

/// One `part` of a date, if it is digits or else question marks for an unknown one.
fn number(part: &str) -> Option<Option<u16>> {
    match part.bytes().next()? {
        b'0'..=b'9' => part.parse().ok().map(Some),
        _ => part.bytes().all(|it| it == b'?').then_some(None),
    }
}
