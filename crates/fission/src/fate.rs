//! What a blast does to a stone.

use crate::Offset;

/// What happens to a stone that a blast reaches.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fate {
    /// It leaves the board.
    Removed,
    /// It leaves the board, and the blast spreads to these squares, measured from its own.
    Explodes(Vec<Offset>),
    /// It stays as it is.
    Unharmed,
    /// It stays, as the kind whose [`Look`](damson_core::Look) has this name. Exactly one kind of
    /// the [`Setup`](crate::Setup) must have it.
    Becomes(String),
    /// It stays, and belongs to the other player.
    ChangesSide,
}
