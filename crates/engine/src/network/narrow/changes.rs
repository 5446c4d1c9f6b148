//! The pieces by which two positions differ.

use super::block::{Block, Blocks};
use crate::network::{Network, Sight};
use arrayvec::ArrayVec;
use damson_draughts::Bits;

/// The rows of some pieces, as each side sees them.
type Rows<'a> = ArrayVec<[&'a Blocks; 2], { Network::<i16>::BIAS }>;

/// The pieces that have gone, and those that have come.
#[derive(Default)]
pub(super) struct Changes<'a>([Rows<'a>; 2]);

impl<'a> Changes<'a> {
    /// Adds those from `before` to `after`, with `rows` in the place of the `network`'s own.
    #[inline(always)]
    pub(super) fn list(
        &mut self,
        before: &Sight,
        after: &Sight,
        network: &Network<i16>,
        rows: &'a [Blocks],
    ) {
        for (plane, (old, new)) in before.planes.iter().zip(&after.planes).enumerate() {
            for square in (old ^ new).indices() {
                let [first, second] = network.rows_of(plane, square as usize);
                self.0[(new >> square & 1) as usize].push([&rows[first], &rows[second]]);
            }
        }
    }

    /// Makes them in `block`, which has this `number` in the sum of the `side` with this index.
    #[inline(always)]
    pub(super) fn apply(&self, block: &mut Block, side: usize, number: usize) {
        let [gone, come] = &self.0;
        for rows in gone {
            block.combine(&rows[side][number], |sum, weights| sum - weights);
        }
        for rows in come {
            block.combine(&rows[side][number], |sum, weights| sum + weights);
        }
    }
}
