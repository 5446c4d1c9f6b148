//! Move numbers.

use std::fmt;

/// One of the two moves that share a number. It displays as `12.` or `12...`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Label(usize);

impl Label {
    /// The first move of this `number`.
    pub fn first_of(number: usize) -> Self {
        Self(2 * number)
    }

    /// The second move of the same number.
    pub(crate) fn second(self) -> Self {
        Self(self.0 | 1)
    }

    /// The move that comes so many `plies` later.
    #[must_use]
    pub fn after(self, plies: usize) -> Self {
        Self(self.0 + plies)
    }

    /// Its number.
    pub fn number(self) -> usize {
        self.0 / 2
    }

    /// Whether it is the second of the two.
    pub fn is_second(self) -> bool {
        self == self.second()
    }
}

impl fmt::Display for Label {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let dots = if self.is_second() { "..." } else { "." };
        write!(formatter, "{}{dots}", self.number())
    }
}
