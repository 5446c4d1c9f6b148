//! A move, without its path.

use crate::Bits;

/// What the moving piece is, and becomes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Mover {
    Man,
    /// A man that steps sideways, which it can take back.
    Sidling,
    /// A man that this move crowns.
    Crowned,
    King,
}

impl Mover {
    #[inline(always)]
    pub(crate) fn ends_as_king(self) -> bool {
        self >= Self::Crowned
    }
}

/// A move: its start, its end, the pieces that it takes, and whether it ends crowned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Move<B> {
    from: u8,
    to: u8,
    pub(crate) mover: Mover,
    pub(crate) taken: B,
}

impl<B: Bits> Move<B> {
    #[inline(always)]
    pub(crate) fn new(from: u32, to: u32, mover: Mover, taken: B) -> Self {
        Self {
            from: from as u8,
            to: to as u8,
            mover,
            taken,
        }
    }

    /// The bit of the square that it starts on.
    #[inline(always)]
    pub fn from(self) -> u32 {
        self.from.into()
    }

    /// The bit of the square that it ends on.
    #[inline(always)]
    pub fn to(self) -> u32 {
        self.to.into()
    }

    /// The pieces that it takes.
    #[inline(always)]
    pub fn taken(self) -> B {
        self.taken
    }

    /// Whether it makes a man a king.
    #[inline(always)]
    pub fn crowns(self) -> bool {
        self.mover == Mover::Crowned
    }

    /// Whether it takes a piece or moves a man forward.
    #[inline(always)]
    pub(crate) fn is_progress(self) -> bool {
        self.taken.any() || matches!(self.mover, Mover::Man | Mover::Crowned)
    }
}
