//! Sets of squares, one bit each.

use std::fmt::Debug;
use std::hash::Hash;
use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

/// A set of squares: `u64` up to 10x10 and `u128` for 12x12. [`Layout`](crate::Layout) says which
/// bit is which square. It is sealed.
pub trait Bits:
    sealed::Word
    + Copy
    + Debug
    + Ord
    + Hash
    + Send
    + Sync
    + Into<u128>
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
    + 'static
{
    /// The empty set.
    const NONE: Self;

    /// As many of the low bits of `wide` as fit.
    fn narrow(wide: u128) -> Self;

    /// The number of squares.
    fn count(self) -> u32;

    /// The index of the lowest bit. The set must not be empty.
    fn first(self) -> u32;

    /// The set without its lowest bit.
    fn rest(self) -> Self;

    /// The set of the one bit `index`, which must be less than the width of the type.
    ///
    /// # Panics
    /// In a debug build, if it is not.
    #[inline(always)]
    fn only(index: u32) -> Self {
        Self::only_if(true, index)
    }

    /// Whether the set has any square.
    #[inline(always)]
    fn any(self) -> bool {
        self != Self::NONE
    }

    /// Every bit moved `offset` places up, or down if that is negative. Either way it must be less
    /// than the width of the type.
    ///
    /// # Panics
    /// In a debug build, if it is not.
    #[inline(always)]
    fn shifted(self, offset: i32) -> Self {
        if offset < 0 {
            self >> offset.unsigned_abs()
        } else {
            self << offset.unsigned_abs()
        }
    }

    /// The index of each bit, lowest first.
    #[inline(always)]
    fn indices(mut self) -> impl Iterator<Item = u32> {
        std::iter::from_fn(move || {
            let first = self.any().then(|| self.first());
            self = self.rest();
            first
        })
    }
}

pub(crate) mod sealed {
    /// The parts of [`Bits`](super::Bits) that only the generator uses.
    pub trait Word {
        /// The number of bits.
        const WIDTH: u32;
        /// The one bit `index`, or none unless it `is_set`.
        fn only_if(is_set: bool, index: u32) -> Self;
        /// The bits below the lowest set one; all of them if none is set.
        fn below_first(self) -> Self;
        /// The bits above the highest set one; all of them if none is set.
        fn above_last(self) -> Self;
    }
}

/// WebAssembly would call a routine to shift 128 bits.
#[inline(always)]
fn by_halves(is_set: bool, index: u32) -> u128 {
    let half = |is_it: bool| u128::from(u64::from(is_set & is_it) << (index % u64::BITS));
    half(index < u64::BITS) | half(index >= u64::BITS) << u64::BITS
}

macro_rules! implement_bits {
    ($word:ty) => {
        impl Bits for $word {
            const NONE: Self = 0;

            #[inline(always)]
            fn narrow(wide: u128) -> Self {
                wide as Self
            }

            #[inline(always)]
            fn count(self) -> u32 {
                self.count_ones()
            }

            #[inline(always)]
            fn first(self) -> u32 {
                self.trailing_zeros()
            }

            #[inline(always)]
            fn rest(self) -> Self {
                self & self.wrapping_sub(1)
            }
        }

        impl sealed::Word for $word {
            const WIDTH: u32 = Self::BITS;

            #[inline(always)]
            fn only_if(is_set: bool, index: u32) -> Self {
                match cfg!(target_family = "wasm") && Self::BITS > u64::BITS {
                    true => Self::narrow(by_halves(is_set, index)),
                    false => Self::from(is_set) << index,
                }
            }

            #[inline(always)]
            fn below_first(self) -> Self {
                !self & self.wrapping_sub(1)
            }

            #[inline(always)]
            fn above_last(self) -> Self {
                !Self::MAX.unbounded_shr(self.leading_zeros())
            }
        }
    };
}

implement_bits!(u64);
implement_bits!(u128);

#[test]
fn a_bit_is_put_in_the_right_half() {
    for index in 0..u128::BITS {
        assert_eq!(
            [true, false].map(|it| by_halves(it, index)),
            [1 << index, 0]
        );
    }
}
