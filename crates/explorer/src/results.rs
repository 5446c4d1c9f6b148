//! How some games ended.

use crate::format::Ending;
use std::ops::AddAssign;

/// A count of games by their results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Results {
    /// The wins of the first mover, and those of the other player.
    pub wins: [usize; 2],
    /// The draws.
    pub draws: usize,
    /// The games that have no result, or a bad move before it, or that come here only in a variation.
    pub unfinished: usize,
}

impl Results {
    /// All the games.
    pub fn games(&self) -> usize {
        self.wins[0] + self.wins[1] + self.draws + self.unfinished
    }

    pub(crate) fn count(&mut self, ending: Ending) {
        match ending {
            Ending::FirstWins => self.wins[0] += 1,
            Ending::SecondWins => self.wins[1] += 1,
            Ending::Draw => self.draws += 1,
            Ending::Unfinished | Ending::Variation => self.unfinished += 1,
        }
    }
}

impl AddAssign for Results {
    fn add_assign(&mut self, other: Self) {
        self.wins = [0, 1].map(|side| self.wins[side] + other.wins[side]);
        self.draws += other.draws;
        self.unfinished += other.unfinished;
    }
}
