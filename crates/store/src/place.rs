//! Where a game stands in the library's order. It follows from the record and the file's name
//! alone, so it is the same in any copy of the data folder.

use crate::names::Names;
use chrono::{DateTime, Local, NaiveDate, NaiveTime, SecondsFormat, Utc};
use damson_play::Studied;
use std::ffi::OsString;
use std::path::Path;

/// The greater is the later.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    /// When its last move was made here, or else when the day of its `Date` tag began.
    pub(crate) time: Option<DateTime<Utc>>,
    /// Files are named by when they were made.
    name: OsString,
    /// Whether the user has played nothing of the game.
    pub is_study: bool,
}

impl Place {
    /// The tag that says when a game's last move was made, or when it joined the library.
    pub const TAG: &'static str = "DamsonTime";
    /// Those of PDN. Other programs write no game that has other colours.
    const PLAYER_TAGS: [&'static str; 2] = ["White", "Black"];

    /// That of the file at `path`, which starts with `head`.
    pub(crate) fn of(path: &Path, head: &[u8], names: &Names) -> Self {
        let dated = || match tag(head, "Date") {
            Some(date) => start_of_day(date).map(|day| made(path).map_or(day, |it| it.min(day))),
            // The first release wrote no dates.
            None => tag(head, "Damson").and(made(path)),
        };
        let stamped = tag(head, Self::TAG).and_then(Self::read_time);
        Self {
            time: stamped.or_else(dated),
            name: path.file_name().unwrap_or_default().to_owned(),
            is_study: Self::is_study(head, names),
        }
    }

    /// Whether the record that starts with `head` is of a game that the user, who has these `names`,
    /// has only studied. So is another program's, unless they are one of its players.
    pub fn is_study(head: &[u8], names: &Names) -> bool {
        let is_unplayed = match tag(head, Studied::TAG) {
            Some(moves) => moves == Studied::ALL_WORD,
            None => tag(head, "Damson").or(tag(head, "Computer")).is_none(),
        };
        let is_users = |tag: &&str| player(head, tag).is_some_and(|it| names.has(&it));
        is_unplayed && !Self::PLAYER_TAGS.iter().any(is_users)
    }

    pub(crate) fn read_time(text: &str) -> Option<DateTime<Utc>> {
        Some(DateTime::parse_from_rfc3339(text).ok()?.to_utc())
    }

    /// `time` as the value of [`Place::TAG`].
    pub fn write_time(time: DateTime<Utc>) -> String {
        time.to_rfc3339_opts(SecondsFormat::Micros, true)
    }
}

/// The value of a tag as Damson writes it. Parsing every header would slow a long list down.
pub(crate) fn tag<'a>(head: &'a [u8], name: &str) -> Option<&'a str> {
    from_value_on(head, name)?.split('"').next()
}

/// The same for a value that may hold quotes.
fn player(head: &[u8], name: &str) -> Option<String> {
    let (escaped, _) = from_value_on(head, name)?.rsplit_once('"')?;
    Some(escaped.replace("\\\"", "\"").replace("\\\\", "\\"))
}

/// The rest of that tag's line.
fn from_value_on<'a>(head: &'a [u8], name: &str) -> Option<&'a str> {
    let lines = head.split(|byte| *byte == b'\n');
    let mut tags = lines.map_while(|line| line.strip_prefix(b"["));
    let rest = tags.find_map(|tag| tag.strip_prefix(name.as_bytes())?.strip_prefix(b" \""))?;
    str::from_utf8(rest).ok()
}

/// An unknown month or day counts as the first.
fn start_of_day(date: &str) -> Option<DateTime<Utc>> {
    let mut parts = date.split(['.', '-', '/']);
    let year = parts.next().filter(|year| year.len() == "YYYY".len())?;
    let mut next = || parts.next().and_then(|it| it.parse().ok()).unwrap_or(1);
    let day = NaiveDate::from_ymd_opt(year.parse().ok()?, next(), next())?;
    let midnight = day.and_time(NaiveTime::MIN);
    let local = midnight.and_local_timezone(Local).earliest();
    Some(local.map_or(midnight.and_utc(), |time| time.to_utc()))
}

/// When the file was made, so that a game with a date yet to come does not stay first.
fn made(path: &Path) -> Option<DateTime<Utc>> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let micros = name.split_once('-').and_then(|(it, _)| it.parse().ok());
    micros.and_then(DateTime::from_timestamp_micros)
}
