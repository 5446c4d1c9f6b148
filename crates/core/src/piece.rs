//! The players and what they own.

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Side {
    /// The player who moves first in the usual start position, and sits at the bottom.
    First,
    /// The other player.
    Second,
}

impl Side {
    /// Both players, the first mover first.
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// The other player.
    #[inline]
    pub const fn opponent(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// 0 for the first mover and 1 for the other.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }
}

/// A piece on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Piece {
    /// Its owner.
    pub side: Side,
    /// Its kind, as an index into [`Profile::looks`](crate::Profile::looks).
    pub kind: u8,
}
