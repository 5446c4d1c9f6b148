//! One game as a reader finds it.

use crate::{Fault, Record, Tags};

/// One game of a file, sound or not.
#[derive(Clone, Debug)]
pub struct Entry {
    /// Its place in the file, from 1.
    pub number: usize,
    /// The line that it starts on, from 1.
    pub line: usize,
    /// The rules that the reader chose for it, if neither its tags nor the caller named any.
    pub inferred: Option<String>,
    /// What is odd about it without being an error.
    pub warnings: Vec<Fault>,
    /// The game, every move of which is legal, or why it cannot be replayed.
    pub record: Result<Record, Rejected>,
}

/// A game that has faults.
#[derive(Clone, Debug)]
pub struct Rejected {
    /// Its tags.
    pub tags: Tags,
    /// What is wrong with it: at least one thing.
    pub faults: Vec<Fault>,
    /// Whether its main line is sound to its end, so that the faults are all in notes or tags.
    pub has_whole_main_line: bool,
    pub(crate) sound_part: Option<Box<Record>>,
}

impl Entry {
    /// What is wrong with the game, which is nothing if it replays.
    pub fn faults(&self) -> &[Fault] {
        self.record.as_ref().err().map_or(&[], |game| &game.faults)
    }

    /// The game if it is sound, or else as much of it as is. `None` if it cannot even be set up.
    ///
    /// A main line stops before its bad move, and then has no result. A variation stops before its
    /// bad move too, and the rest of its text becomes a comment.
    pub fn playable(&self) -> Option<&Record> {
        match &self.record {
            Ok(record) => Some(record),
            Err(rejected) => rejected.sound_part.as_deref(),
        }
    }

    /// The same, unless its main line is cut short and would pass for a whole one.
    pub fn whole(&self) -> Option<&Record> {
        match &self.record {
            Err(rejected) if !rejected.has_whole_main_line => None,
            Ok(_) | Err(_) => self.playable(),
        }
    }

    /// The game's tags, whether or not it replays.
    pub fn tags(&self) -> &Tags {
        match &self.record {
            Ok(record) => &record.tags,
            Err(rejected) => &rejected.tags,
        }
    }
}
