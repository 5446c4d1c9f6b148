//! A slide.

/// A stone's slide, as far as it can go in one direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub(crate) from: u32,
    pub(crate) to: u32,
    /// An index into [`Offset::AROUND`](crate::Offset::AROUND).
    pub(crate) heading: u8,
    /// Whether it sets off a blast: by hitting a stone, or the mover's own by landing.
    pub(crate) blasts: bool,
}

impl Move {
    /// A number for its stone's square and its direction, shared by no other move of the position.
    #[inline]
    pub fn id(self) -> u32 {
        self.from * 8 + u32::from(self.heading)
    }

    /// Whether it sets off no blast, and so only moves its stone.
    #[inline]
    pub fn is_quiet(self) -> bool {
        !self.blasts
    }

    /// Its index in a table by heading, in a form that needs no bounds check.
    #[inline(always)]
    pub(crate) fn heading(self) -> usize {
        usize::from(self.heading % 8)
    }
}
