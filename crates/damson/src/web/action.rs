//! What a page may ask for.

use super::catalog::Setup;
use super::tree::NodeId;
use serde::Deserialize;

/// The body of `POST /api/action`. A square is `row * width + column`.
#[derive(Debug, Deserialize)]
#[serde(tag = "do", rename_all = "lowercase")]
pub(super) enum Action {
    New(NewGame),
    /// Opens a position under whichever rules it fits.
    Paste {
        text: String,
    },
    /// Opens a game of the collection, counted from 0.
    Pick {
        index: usize,
    },
    /// Goes back to the game that this one replaced.
    Previous,
    Move {
        #[serde(flatten)]
        seen: Seen,
        path: Vec<usize>,
    },
    Type {
        #[serde(flatten)]
        seen: Seen,
        text: String,
    },
    Go {
        node: NodeId,
    },
    Step {
        to: Step,
    },
    Analyse {
        on: bool,
    },
    Flip,
    Undo,
    Hint,
    Draw,
    Accept,
    Decline,
    Resign,
    Review,
    /// Makes the position on the board the game's own.
    Promote,
    /// Deletes the variation that is on the board.
    Prune,
}

#[derive(Debug, Deserialize)]
pub(super) struct NewGame {
    pub(super) setup: Setup,
    /// Whether the computer plays each side.
    #[serde(default)]
    pub(super) computer: [bool; 2],
    pub(super) level: Option<u8>,
    #[serde(default)]
    pub(super) analysing: bool,
}

/// The position that a player was looking at, so that a late move cannot land in another.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq)]
pub(super) struct Seen {
    pub(super) serial: u64,
    pub(super) node: NodeId,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Step {
    First,
    Back,
    Forward,
    Last,
}
