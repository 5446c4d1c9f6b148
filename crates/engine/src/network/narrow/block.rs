//! As much of a sum as fits in a processor's registers.

use crate::network::{Network, Row, Sight};
use bytemuck::cast;
use wide::{i8x16, i16x8, u16x8};

/// Some numbers of a row's first half, and those of its second half that multiply them.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Block([Line; 2]);

/// A whole row.
pub(super) type Blocks = [Block; Block::IN_ROW];

/// The vectors in a cache line.
pub(super) type Line = [i16x8; 4];

impl Block {
    pub(super) const IN_ROW: usize = size_of::<[i16; Sight::WIDTH]>() / size_of::<Self>();
    /// The bits that a lane has to spare, below a clipped number of units.
    const FRACTION: u32 = u16::BITS - Network::<i16>::UNIT.ilog2();

    pub(super) fn split(row: &Row<i16>) -> Blocks {
        let [left, right]: [[Line; Self::IN_ROW]; 2] = cast(row.0);
        std::array::from_fn(|at| Self([left[at], right[at]]))
    }

    #[inline(always)]
    pub(super) fn combine(&mut self, other: &Self, by: impl Fn(i16x8, i16x8) -> i16x8) {
        let ours = self.0.as_flattened_mut();
        for (ours, theirs) in ours.iter_mut().zip(other.0.as_flattened()) {
            *ours = by(*ours, *theirs);
        }
    }

    /// The products of its two lines, and a bit for each two neighbours that may not both be 0.
    #[inline(always)]
    pub(super) fn products(&self) -> (Line, u16) {
        let most = i16x8::splat(Network::<i16>::UNIT - 1);
        let clipped = |sum: i16x8| cast(sum.max(i16x8::ZERO).min(most));
        let [mut products, right] = self.0;
        for (left, right) in products.iter_mut().zip(right) {
            *left = cast(Self::fine_product(clipped(*left), clipped(right)));
        }
        // The compiler makes slower code of this if it knows that the numbers are small.
        let live = live_pairs(products);
        for product in &mut products {
            *product = cast(cast::<_, u16x8>(*product) >> Self::FRACTION);
        }
        (products, live)
    }

    /// The product of two clipped numbers of units, in units with a [`Block::FRACTION`].
    /// WebAssembly is slow to give the high half of a product, so the bits of `right` that would
    /// overflow a lane are multiplied apart.
    #[inline(always)]
    fn fine_product(left: u16x8, right: u16x8) -> u16x8 {
        let excess = Network::<i16>::UNIT.ilog2() - Self::FRACTION;
        let (high, low) = (right >> excess, right & u16x8::splat((1 << excess) - 1));
        left * high + ((left * low) >> excess)
    }
}

/// A bit for each two neighbours that are not both 0. Saturating never makes a number 0.
#[inline(always)]
fn live_pairs(line: Line) -> u16 {
    let halve = i8x16::from_i16x16_saturate;
    let [low, high] = cast(line);
    let bytes = halve(cast([halve(low), halve(high)]));
    !bytes.simd_eq(i8x16::ZERO).to_bitmask() as u16
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_product_is_exact_and_none_is_passed_over() {
        let unit = Network::<i16>::UNIT;
        let factors = || (-1..=unit).chain([i16::MIN, i16::MAX]);
        let clipped = |sum: i16| i32::from(sum.clamp(0, unit - 1));
        for (left, right) in factors().flat_map(|left| factors().map(move |it| (left, it))) {
            let (mut lines, mut exact) = ([[0; 32]; 2], [0; 32]);
            let at = (left ^ right) as usize % exact.len();
            (lines[0][at], lines[1][at]) = (left, right);
            exact[at] = (clipped(left) * clipped(right) / i32::from(unit)) as i16;
            let (products, live) = Block(cast(lines)).products();
            assert_eq!(products, cast::<_, Line>(exact));
            assert!(live == 1 << (at / 2) || live == 0 && exact[at] == 0);
        }
    }
}
