//! What a search has found.

use crate::Score;
use damson_core::Turn;
use std::time::Duration;

/// A move, and the best play that follows it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Line {
    /// The score of the player who makes the first turn.
    pub score: Score,
    /// At least one turn.
    pub turns: Vec<Turn>,
}

/// What a search has found so far.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Report {
    /// The plies of the last iteration that it finished. 0 if there was no time for one.
    pub depth: u32,
    /// The positions visited, by all threads.
    pub nodes: u64,
    /// The time since it started.
    pub elapsed: Duration,
    /// At least one line, the best first.
    pub lines: Vec<Line>,
}

impl Report {
    /// The move to play.
    ///
    /// # Panics
    /// If the caller has emptied [`Report::lines`], or the turns of the first.
    pub fn best(&self) -> &Turn {
        &self.lines[0].turns[0]
    }

    /// The score of the player to move.
    ///
    /// # Panics
    /// If the caller has emptied [`Report::lines`].
    pub fn score(&self) -> Score {
        self.lines[0].score
    }

    /// The nodes visited in a second.
    pub fn speed(&self) -> f64 {
        self.nodes as f64 / self.elapsed.max(Duration::from_micros(1)).as_secs_f64()
    }
}
