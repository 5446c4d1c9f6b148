//! A review that is running.

use crate::findings::Verdict;
use damson_engine::ReviewEffort;

/// A review that is running. It goes from the game's last move to its first.
#[derive(Clone, Debug, Default)]
pub struct Reviewing {
    /// How hard it looks.
    pub effort: ReviewEffort,
    /// The last move's first.
    verdicts: Vec<Verdict>,
}

impl Reviewing {
    pub(crate) fn new(effort: ReviewEffort) -> Self {
        let verdicts = Vec::new();
        Self { effort, verdicts }
    }

    /// The number of moves that it has reached, which are the game's last.
    pub fn done(&self) -> usize {
        self.verdicts.len()
    }

    /// The verdicts on those moves, in the game's order.
    pub fn verdicts(&self) -> impl Iterator<Item = &Verdict> {
        self.verdicts.iter().rev()
    }

    /// Takes in the `verdict` on the move that has so many `later` ones. It may have had one before.
    pub(crate) fn note(&mut self, later: usize, verdict: Verdict) {
        match self.verdicts.get_mut(later) {
            Some(earlier) => *earlier = verdict,
            None => self.verdicts.push(verdict),
        }
    }
}
