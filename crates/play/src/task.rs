//! Work for the engine, and what comes of it.

use crate::tree::NodeId;
use damson_core::{GameState, Side};
use damson_engine::{Decision, Hint, Level, Remark, Report, Review, ReviewEffort};
use damson_puzzles::{Finding, Query};
use std::time::Duration;

/// What the engine should be doing. A host calls the work off when this changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum EngineGoal {
    /// Answers an offer of a draw here, as this side.
    Answer(NodeId, Side),
    /// Makes the computer's move here, at this level.
    Move(NodeId, Level),
    /// Finds a hint here.
    Hint(NodeId),
    /// Reviews the game that ends here.
    Review(NodeId, ReviewEffort),
    /// Finds the best lines here, at length.
    Analyse(NodeId),
    /// Finds the score here, at once.
    Evaluate(NodeId),
    /// Answers the trainer's question about this position of the game.
    Train(NodeId, Query),
}

/// What a host wants to know of the position on the board when the engine has nothing else to do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Evaluation {
    /// Nothing.
    #[default]
    Off,
    /// Its score, in play too.
    Quick,
    /// Its best lines, in analysis only.
    Deep,
}

/// A goal with its own copy of the game, so that the controller is free meanwhile.
#[derive(Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct EngineTask {
    pub(crate) goal: EngineGoal,
    #[cfg_attr(feature = "serde", serde(with = "crate::wire"))]
    pub(crate) game: GameState,
    pub(crate) budget: Option<TimeBudget>,
}

/// What a clock leaves the player to move.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct TimeBudget {
    pub(crate) spare: Duration,
    /// What each move adds.
    pub(crate) increment: Duration,
    /// The moves that it must last for, unless that is the whole game.
    pub(crate) moves: Option<u32>,
}

/// Something that the work on a [`EngineTask`] has found.
#[derive(Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Reply {
    /// Whether the computer accepts the draw.
    Answer(bool),
    /// What the computer does, if it knows the game.
    Decision(Option<Decision>),
    /// The hint, if there is a move.
    Hint(Option<Hint>),
    /// The remark on the move after so many, in a review that goes on. It may replace an earlier one.
    Remark(usize, Remark),
    /// The whole review.
    Review(Review),
    /// The best lines so far, in a search that goes on.
    Progress(Report),
    /// The best lines, if there is a move.
    Analysis(Option<Report>),
    /// The answer for the trainer.
    Finding(Finding),
}
