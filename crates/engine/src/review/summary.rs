//! How one player played.

use super::remark::{Fault, Remark};
use std::iter::Sum;
use std::ops::AddAssign;

/// How one player played, in one game or in several that are added up.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Summary {
    /// The moves reviewed.
    pub moves: usize,
    /// Those that were the engine's own choice, or as good.
    pub best: usize,
    /// Those that were each of [`Fault::ALL`].
    pub faults: [usize; 3],
    /// Those that count towards the accuracy.
    counted: usize,
    /// What they earned, each from 0 to 1.
    credit: f64,
}

impl Summary {
    pub(super) fn of(remark: &Remark) -> Self {
        Self {
            moves: 1,
            best: remark.is_as_good_as_best().into(),
            faults: Fault::ALL.map(|fault| (remark.fault == Some(fault)).into()),
            counted: remark.credit().is_some().into(),
            credit: remark.credit().unwrap_or_default(),
        }
    }

    /// In per cent: the mean of the moves, from 100 for one that loses nothing to 0 for a blunder.
    /// Forced captures do not count, nor do moves in a game that is decided, so there may be none.
    pub fn accuracy(&self) -> Option<u8> {
        (self.counted > 0).then(|| (100.0 * self.credit / self.counted as f64).round() as u8)
    }
}

impl AddAssign for Summary {
    fn add_assign(&mut self, other: Self) {
        self.moves += other.moves;
        self.best += other.best;
        self.faults = std::array::from_fn(|index| self.faults[index] + other.faults[index]);
        self.counted += other.counted;
        self.credit += other.credit;
    }
}

impl Sum for Summary {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        let mut whole = Self::default();
        parts.for_each(|part| whole += part);
        whole
    }
}
