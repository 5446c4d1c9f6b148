//! Many cells at once.

use crate::cell::Cell;
use damson_core::Side;
use wide::i8x32;

/// Consecutive cells in a vector register. Its tests give a bit for each, the first lowest.
#[derive(Clone, Copy)]
pub(crate) struct Run(i8x32);

impl Run {
    pub(crate) const LENGTH: usize = 32;

    /// The first [`Run::LENGTH`] of `cells` from `start` on.
    #[inline(always)]
    pub(crate) fn at(cells: &[Cell], start: usize) -> Self {
        let cells = &cells[start..start + Self::LENGTH];
        let mut bytes = [0; Self::LENGTH];
        for (byte, cell) in bytes.iter_mut().zip(cells) {
            *byte = cell.byte();
        }
        Self(i8x32::from_array(bytes))
    }

    #[inline(always)]
    pub(crate) fn empty(self) -> u32 {
        self.matching(Cell::EMPTY)
    }

    #[inline(always)]
    pub(crate) fn stones_of(self, side: Side) -> u32 {
        let parity = Self(self.0 & i8x32::splat(1));
        let (even, blank) = (parity.empty(), self.empty() | self.matching(Cell::WALL));
        (if side == Side::First { even } else { !even }) & !blank
    }

    #[inline(always)]
    pub(crate) fn matching(self, cell: Cell) -> u32 {
        self.0.simd_eq(i8x32::splat(cell.byte())).to_bitmask()
    }
}
