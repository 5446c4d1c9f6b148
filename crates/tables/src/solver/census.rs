//! Counts of results.

use crate::value::Value;

/// The positions in some tables, by their value for the side to move, move counts aside. One with
/// the colours exchanged is not counted again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Census {
    /// Those that it wins.
    pub wins: u64,
    /// Those that are drawn.
    pub draws: u64,
    /// Those that it loses.
    pub losses: u64,
    /// The plies of the longest win.
    pub longest: u16,
}

impl Census {
    /// All of them.
    pub fn positions(&self) -> u64 {
        self.wins + self.draws + self.losses
    }

    pub(crate) fn of(values: impl Iterator<Item = Value>) -> Self {
        let single = |value: Value| Self {
            wins: value.is_win().into(),
            draws: (value == Value::DRAW).into(),
            losses: value.is_loss().into(),
            longest: if value.is_win() { value.plies() } else { 0 },
        };
        values.map(single).fold(Self::default(), Self::and)
    }

    pub(crate) fn and(self, other: Self) -> Self {
        Self {
            wins: self.wins + other.wins,
            draws: self.draws + other.draws,
            losses: self.losses + other.losses,
            longest: self.longest.max(other.longest),
        }
    }
}
