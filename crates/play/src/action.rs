//! All that a player can do.

use crate::detail::Detail;
use crate::engine_name::EngineName;
use crate::notes::Note;
use crate::tree::NodeId;
use damson_core::{Notation, Path, Side};
use damson_engine::{Level, ReviewEffort};

/// One thing that a player does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Changes the game.
    Play(Play),
    /// Changes what is looked at.
    Browse(Browse),
    /// Changes the variations and notes.
    Edit(Edit),
    /// Sets the engine to work.
    Ask(Ask),
}

/// A change to the game itself. Where no side is named, it is that of the person who faces the
/// computer, or else the one to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Play {
    /// Plays the move that the path means; in analysis, tries it. A refusal uses this notation.
    /// The coach may hold it as a [`Doubt`](crate::Doubt), and then the same move again plays it.
    Move(Path, Notation),
    /// Takes back how the game was ended, or else a person's last move with the computer's reply.
    Undo,
    /// Plays again what was taken back.
    Redo,
    /// Claims a draw if the rules give one, or accepts the other side's offer, or else offers one.
    Draw(Option<Side>),
    /// Accepts the offer of a draw.
    Accept,
    /// Declines the offer of a draw.
    Decline,
    /// Gives up.
    Resign(Option<Side>),
    /// Has Damson play at this level. If the computer had no side, it takes the one that is not to move.
    Level(Level),
    /// Likewise has another engine play, or try again after it has failed.
    Engine(EngineName),
    /// Stops the clock, or sets it going again.
    Pause(bool),
}

/// A change of view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Browse {
    /// Shows this position.
    Go(NodeId),
    /// Shows a position nearby.
    Step(Step),
    /// Enters analysis, or leaves it for the game.
    Analyse(bool),
    /// Turns the board round.
    Flip,
    /// Drops the move that the coach holds, as every other action does too.
    Reconsider,
}

/// A way through the tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// To the start of the game.
    First,
    /// To the position before.
    Back,
    /// To the position after.
    Forward,
    /// To the end of the game, or of the variation.
    Last,
    /// Into the last move's alternative of this number, from 1.
    Variation(usize),
    /// To the move that this variation replaces.
    Up,
}

/// A change to the tree, at the position on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Leaves analysis to play on from here. The moves that this replaces become a variation.
    PlayFromHere,
    /// Makes the whole variation the main line. The result stays.
    MainLine,
    /// Deletes the variation, back to where it branches.
    Prune,
    /// Replaces the comment.
    Comment(String),
    /// Changes the notes on this position, wherever the board is.
    Note(NodeId, Note),
    /// Gives these details of the game the values that were typed for them, all or none.
    Details(Vec<(Detail, String)>),
    /// Undoes the last edit, trial move or review since a move of the game was played.
    Revert,
}

/// A request for advice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ask {
    /// A good move in the position on the board.
    Hint,
    /// Has the coach ask before each move that loses a piece, or stop doing so.
    Coach(bool),
    /// Marks the game's mistakes, in analysis.
    Review(ReviewEffort),
    /// Shows the game's next mistake, after a review if it needs one.
    NextMistake,
}

impl Ask {
    /// The usual review.
    pub const REVIEW: Self = Self::Review(ReviewEffort::Usual);
}

macro_rules! actions_from {
    ($($kind:ident),*) => {$(
        impl From<$kind> for Action {
            fn from(action: $kind) -> Self {
                Self::$kind(action)
            }
        }
    )*};
}

actions_from!(Play, Browse, Edit, Ask);
