//! Frisian's count of the steps that one king has made running.

use crate::moves::Mover;
use crate::{Bits, Move};

/// The bit of a king, and how many of its side's last moves were its steps, in one byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Streak(pub(crate) u8);

impl Streak {
    pub(crate) const NONE: Self = Self(0);
    /// After this many steps the king may only capture.
    pub(crate) const LONGEST: u8 = 3;
    const STEP_BITS: u32 = 2;

    /// `steps` must be from 1 to [`Streak::LONGEST`], and `king` below 64.
    #[inline(always)]
    pub(crate) fn new(king: u32, steps: u8) -> Self {
        Self((king as u8) << Self::STEP_BITS | steps)
    }

    #[inline(always)]
    pub(crate) fn king(self) -> u32 {
        (self.0 >> Self::STEP_BITS).into()
    }

    #[inline(always)]
    pub(crate) fn steps(self) -> u8 {
        self.0 % (1 << Self::STEP_BITS)
    }

    /// The king that may not step, if there is one.
    #[inline(always)]
    pub(crate) fn spent<B: Bits>(self) -> B {
        B::narrow((self.steps() == Self::LONGEST).into()) << self.king()
    }

    /// What it becomes when its side plays `chosen`.
    #[inline(always)]
    pub(crate) fn after<B: Bits>(self, chosen: Move<B>) -> Self {
        if chosen.mover != Mover::King || chosen.taken.any() {
            return Self::NONE;
        }
        let before = u8::from(chosen.from() == self.king()) * self.steps();
        Self::new(chosen.to(), before + 1)
    }

    /// It lapses unless its side's `pieces` have that king and a man, so that positions which play
    /// alike are equal.
    #[inline(always)]
    pub(crate) fn among<B: Bits>(self, pieces: B, kings: B) -> Self {
        let holds = (pieces & kings & B::only(self.king())).any() && (pieces & !kings).any();
        if holds { self } else { Self::NONE }
    }
}
