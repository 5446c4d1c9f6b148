//! One game as a reader finds it.

use crate::{Fault, Record, Tags};

/// One game of a file, sound or not.
#[derive(Clone, Debug)]
#[non_exhaustive]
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

/// A game that cannot be replayed.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Rejected {
    /// Its tags.
    pub tags: Tags,
    /// What is wrong with it: at least one thing.
    pub faults: Vec<Fault>,
}

impl Entry {
    /// What is wrong with the game, which is nothing if it replays.
    pub fn faults(&self) -> &[Fault] {
        self.record.as_ref().err().map_or(&[], |game| &game.faults)
    }

    /// The game's tags, whether or not it replays.
    pub fn tags(&self) -> &Tags {
        match &self.record {
            Ok(record) => &record.tags,
            Err(rejected) => &rejected.tags,
        }
    }
}
