//! What ends a slide.

/// What ends a slide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stop {
    /// The next square is off the board.
    Edge,
    /// The next square holds a stone.
    Stone,
    /// The next square is empty, but the stone has used up its [`range`](crate::StoneKind::range).
    Range,
}

impl Stop {
    /// Each at the index `stop as usize`.
    pub(crate) const ALL: [Self; 3] = [Self::Edge, Self::Stone, Self::Range];
}
