//! How a game ended.

use crate::Side;

/// The result of a finished game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Outcome {
    /// The winner, or `None` for a draw.
    pub winner: Option<Side>,
    /// The rule or event that ended the game, as a sentence without its full stop.
    pub reason: String,
}

impl Outcome {
    /// A win for `winner`, or a draw if that is `None`. `reason` must be safe to print.
    pub fn new(winner: Option<Side>, reason: impl Into<String>) -> Self {
        let reason = reason.into();
        Self { winner, reason }
    }
}
