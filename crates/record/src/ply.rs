//! One move of a record.

use crate::{Line, Mark};
use damson_core::{Path, Turn};

/// One player's move, and what is said about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ply {
    /// Its full path, which [`GameState::play`](damson_core::GameState::play) accepts.
    pub path: Path,
    /// Whether it takes anything off the board.
    pub captures: bool,
    /// Judgements on it.
    pub marks: Vec<Mark>,
    /// The comments that follow it.
    pub comments: Vec<String>,
    /// Lines that could have been played instead, each from the position before it.
    pub variations: Vec<Line>,
}

impl From<&Turn> for Ply {
    fn from(turn: &Turn) -> Self {
        Self {
            path: turn.path.clone(),
            captures: turn.removed().next().is_some(),
            marks: Vec::new(),
            comments: Vec::new(),
            variations: Vec::new(),
        }
    }
}

impl Ply {
    /// The same move without its notes.
    pub(crate) fn bare(&self) -> Self {
        Self {
            marks: Vec::new(),
            comments: Vec::new(),
            variations: Vec::new(),
            ..self.clone()
        }
    }

    pub(crate) fn is_annotated(&self) -> bool {
        !self.marks.is_empty() || self.is_interrupted()
    }

    /// Whether any text stands between it and the next move.
    pub(crate) fn is_interrupted(&self) -> bool {
        !(self.comments.is_empty() && self.variations.is_empty())
    }
}
