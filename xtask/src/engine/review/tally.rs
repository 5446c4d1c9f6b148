//! The benchmark's totals.

use damson_engine::Review;
use std::fmt;
use std::ops::AddAssign;
use std::time::Duration;

#[derive(Default)]
pub(super) struct Tally {
    games: u32,
    plies: u64,
    nodes: u64,
    time: Duration,
    /// The marks that hold.
    pub(super) held: Share,
    /// The long search's mistakes and blunders that have a mark.
    pub(super) found: Share,
}

#[derive(Default)]
pub(super) struct Share {
    part: u32,
    whole: u32,
}

impl Tally {
    const LEAST_PER_CENT: u32 = 90;

    /// One game, whose `review` took `time`.
    pub(super) fn of_review(review: &Review, time: Duration) -> Self {
        Self {
            games: 1,
            plies: review.remarks.len() as u64,
            nodes: review.nodes,
            time,
            ..Self::default()
        }
    }

    pub(super) fn is_good_enough(&self) -> bool {
        let is_met = |it: &Share| 100 * it.part >= Self::LEAST_PER_CENT * it.whole;
        is_met(&self.held) && is_met(&self.found)
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.games += other.games;
        self.plies += other.plies;
        self.nodes += other.nodes;
        self.time += other.time;
        self.held += other.held;
        self.found += other.found;
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (games, held, found) = (self.games, &self.held, &self.found);
        let (nodes, time) = (self.nodes / self.plies, self.time / games);
        write!(
            formatter,
            "{games} games, {nodes} nodes a move, {time:.1?} a game; "
        )?;
        write!(formatter, "marks that hold {held}, mistakes marked {found}")
    }
}

impl Share {
    pub(super) fn count(&mut self, is_part: bool) {
        self.part += u32::from(is_part);
        self.whole += 1;
    }
}

impl AddAssign for Share {
    fn add_assign(&mut self, other: Self) {
        self.part += other.part;
        self.whole += other.whole;
    }
}

impl fmt::Display for Share {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}/{}", self.part, self.whole)?;
        match (100 * self.part).checked_div(self.whole) {
            Some(per_cent) => write!(formatter, " ({per_cent}%)"),
            None => Ok(()),
        }
    }
}
