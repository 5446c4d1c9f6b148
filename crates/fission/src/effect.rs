//! What a move does to one stone.

use damson_core::Piece;

/// One stone that a move removes or changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effect {
    /// The cell that it is on once the mover has landed.
    pub(crate) index: usize,
    /// The stone as it was.
    pub before: Piece,
    /// What it becomes, or `None` if it is removed.
    pub after: Option<Piece>,
}

impl Effect {
    #[inline(always)]
    pub(crate) fn new(index: usize, before: Piece, after: Option<Piece>) -> Self {
        Self {
            index,
            before,
            after,
        }
    }
}
