//! What one square holds, in a byte.

use damson_core::processor::high_product;
use damson_core::{Piece, Side};

/// Nothing, the wall round the board, or a stone: its kind above a low bit for its side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cell(u8);

impl Cell {
    pub(crate) const EMPTY: Self = Self(0);
    pub(crate) const WALL: Self = Self(1);
    pub(crate) const MOST_KINDS: usize = 100;
    const FIRST_STONE: u8 = 2;

    #[inline(always)]
    pub(crate) fn of(piece: Piece) -> Self {
        Self(Self::FIRST_STONE + 2 * piece.kind + piece.side.index() as u8)
    }

    #[inline(always)]
    pub(crate) fn piece(self) -> Option<Piece> {
        let kind = self.0.checked_sub(Self::FIRST_STONE)? / 2;
        let side = Side::BOTH[usize::from(self.0 % 2)];
        Some(Piece { side, kind })
    }

    #[inline(always)]
    pub(crate) fn byte(self) -> i8 {
        self.0.cast_signed()
    }

    #[inline(always)]
    pub(crate) fn belongs_to(self, side: Side) -> bool {
        (self.0 >= Self::FIRST_STONE) & (self.0 % 2 == side.index() as u8)
    }

    /// Its share of a position's key when it is at `index`. Computing it needs no table, which on
    /// the largest board would be far bigger than the position.
    #[inline(always)]
    pub(crate) fn key(self, index: usize) -> u64 {
        let mixers = [0x9E37_79B9_7F4A_7C15_u64, 0xD6E8_FEB8_6659_FD93];
        let spread = ((index as u64) << u8::BITS | u64::from(self.0)).wrapping_mul(mixers[0]);
        let folded = spread ^ spread >> 32;
        folded.wrapping_mul(mixers[1]) ^ high_product(folded, mixers[1])
    }
}
