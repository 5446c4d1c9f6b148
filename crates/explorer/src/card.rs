//! What a list says of a game.

use damson_core::{Side, excerpt};
use damson_record::{Entry, Tags};
use serde::{Deserialize, Serialize};
use std::fmt;

/// One game of a document. It displays on one line, as its players and then its details.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct Card {
    /// Its place in the document, from 1.
    pub number: usize,
    /// The line that it starts on, from 1.
    pub line: usize,
    /// The names that it gives, as in `Ann - Bo`, safe to print. It may be empty.
    pub players: String,
    /// Its event, date, result and length, safe to print.
    pub details: String,
    /// The first thing that is wrong with it.
    pub fault: Option<String>,
    /// Whether its main line is sound to its end.
    pub is_whole: bool,
}

impl Card {
    /// The card of `entry`, as far as its tags fill it.
    pub fn of(entry: &Entry) -> Self {
        let players = Vec::from_iter(Self::names(entry).into_iter().flatten().map(excerpt));
        let rejected = entry.record.as_ref().err();
        Self {
            number: entry.number,
            line: entry.line,
            players: players.join(" - "),
            details: Self::details(entry),
            fault: entry.faults().first().map(ToString::to_string),
            is_whole: rejected.is_none_or(|game| game.has_whole_main_line),
        }
    }

    /// It as compilers put a place in `file`, which must be safe to print.
    pub fn in_file(&self, file: &str) -> String {
        format!("{file}:{}: game {}: {self}", self.line, self.number)
    }

    /// The names that `entry` gives its players, the first mover's first where that is known.
    pub fn names(entry: &Entry) -> [Option<&str>; 2] {
        let tagged = |tags: [&str; 2]| tags.into_iter().find_map(|tag| entry.tags().get(tag));
        let names = match entry.playable() {
            Some(record) => Side::BOTH.map(|side| record.player(side)),
            None => [["White", "P1"], ["Black", "P2"]].map(tagged),
        };
        names.map(|name| name.filter(|name| Tags::telling(name).is_some()))
    }

    fn details(entry: &Entry) -> String {
        let tag = |name| entry.tags().get(name);
        let tags = ["Event", "Date", "Result"].into_iter().filter_map(tag);
        let telling = tags.filter(|value| Tags::telling(value).is_some());
        let mut parts = Vec::from_iter(telling.map(excerpt));
        parts.push(match &entry.record {
            Ok(record) => match record.line.plies.len().div_ceil(2) {
                0 => "no moves".to_owned(),
                1 => "1 move".to_owned(),
                moves => format!("{moves} moves"),
            },
            Err(_) => "has errors".to_owned(),
        });
        parts.join(", ")
    }
}

impl fmt::Display for Card {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let comma = if self.players.is_empty() { "" } else { ", " };
        write!(formatter, "{}{comma}{}", self.players, self.details)
    }
}
