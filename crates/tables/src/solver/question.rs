//! What the search for a win asks, and what it finds.

use damson_core::Side;

/// "This side can force a win."
#[derive(Clone, Copy, Debug)]
pub(super) struct Question {
    pub(super) claimant: Side,
    pub(super) measure: Measure,
}

impl Question {
    pub(super) fn new(claimant: Side, measure: Measure) -> Self {
        Self { claimant, measure }
    }
}

/// A question, and how deep its search may go.
#[derive(Clone, Copy, Debug)]
pub(super) struct Probe {
    pub(super) question: Question,
    pub(super) depth: u8,
}

/// What the depth of a search counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Measure {
    /// The claimant's moves, but for captures that lose nothing. Forcing proofs come first.
    QuietMoves,
    /// The plies to the end of the game. The quickest win comes first.
    Plies,
}

/// What a search has shown of a [`Question`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Answer {
    /// The claimant wins within so many plies.
    Yes(u16),
    No,
    Open,
}

impl Answer {
    /// The same answer, one ply earlier.
    pub(super) fn before(self) -> Self {
        match self {
            Self::Yes(plies) => Self::Yes(plies + 1),
            Self::No | Self::Open => self,
        }
    }

    /// Whether it is all that the side that `claims`, or else its opponent, could wish for.
    pub(super) fn suits(self, claims: bool) -> bool {
        match self {
            Self::Yes(_) => claims,
            Self::No => !claims,
            Self::Open => false,
        }
    }

    /// What a choice of two moves amounts to, if neither suits the chooser.
    pub(super) fn and(self, other: Self) -> Self {
        match (self, other) {
            (Self::Yes(one), Self::Yes(other)) => Self::Yes(one.max(other)),
            (Self::No, Self::No) => Self::No,
            (Self::Yes(_) | Self::No | Self::Open, _) => Self::Open,
        }
    }
}
