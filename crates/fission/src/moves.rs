//! A slide.

/// A stone's slide, as far as it can go in one direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub(crate) from: u32,
    pub(crate) to: u32,
    /// An index into [`Offset::AROUND`](crate::Offset::AROUND).
    pub(crate) heading: u8,
    pub(crate) hits: bool,
}

impl Move {
    /// A number for its stone's square and its direction, shared by no other move of the position.
    #[inline]
    pub fn id(self) -> u32 {
        self.from * 8 + u32::from(self.heading)
    }

    /// Whether a stone stops it, and not the edge.
    #[inline]
    pub fn hits(self) -> bool {
        self.hits
    }
}
