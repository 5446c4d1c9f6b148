//! The network's arithmetic in vectors of 128 bits: NEON, WebAssembly's or SSE2.
//!
//! A row takes 32 of them, so this saves work that wider vectors need not:
//! 1. One pass over a sum takes off a piece that has gone and adds one that has come.
//! 2. Three products in four are 0, so the first layer is stored by [`Column`]s, and only those of
//!    the other products are read.

use super::{Network, Row, Sight, Tail};
use bytemuck::cast;
use damson_draughts::Bits;
use wide::{f32x4, i16x8, i32x4, u16x8};

/// What one thread keeps for one network.
pub(super) struct Narrow {
    /// Both sides' sums for `planes`, with their bias.
    sums: [Row<i16>; 2],
    planes: [u64; Sight::PLANES],
    /// The pieces that have gone, and those that have come.
    changes: [Changes; 2],
    /// It stands in for a piece where more have gone than come, or come than gone.
    blank: Row<i16>,
    products: [i16; Sight::WIDTH / 2],
    /// The first layer of each head.
    layers: [[Column; Column::IN_LAYER]; Sight::HEADS],
}

impl Narrow {
    #[cold]
    #[inline(never)]
    pub(super) fn new(network: &Network<i16>) -> Box<Self> {
        Box::new(Self {
            sums: [network.rows[Network::<i16>::BIAS]; 2],
            planes: [0; _],
            changes: [Changes::NONE; 2],
            blank: Row::default(),
            products: [0; _],
            layers: std::array::from_fn(|head| Column::layer(network, head as u8)),
        })
    }

    /// The output of `network`, which must be the one that this was made for.
    #[inline(never)]
    pub(super) fn output(&mut self, network: &Network<i16>, sight: &Sight) -> f32 {
        self.list_changes(network, sight);
        self.update(&network.rows);
        let tail = &network.tails[usize::from(sight.head)];
        let inputs = tail.inputs(self.totals(sight));
        let [first, second] = [terms(tail, &inputs, 0), terms(tail, &inputs, 1)];
        // These additions are in the order of `Tail::result`, so they round alike.
        let sum = |at: usize| first[at] + second[at];
        let [a, b, c, d] = ((sum(0) + sum(2)) + (sum(1) + sum(3))).to_array();
        (a + c) + (b + d) + tail.output_bias
    }

    #[inline(always)]
    fn list_changes(&mut self, network: &Network<i16>, sight: &Sight) {
        self.changes.iter_mut().for_each(|list| list.length = 0);
        for (plane, (old, new)) in self.planes.iter().zip(&sight.planes).enumerate() {
            for square in (old ^ new).indices() {
                let rows = network.rows_of(plane, square as usize);
                self.changes[(new >> square & 1) as usize].push(rows);
            }
        }
        self.planes = sight.planes;
    }

    #[inline(always)]
    fn update(&mut self, rows: &[Row<i16>]) {
        let [gone, come] = &self.changes;
        for number in 0..gone.length.max(come.length) {
            for (side, sum) in self.sums.iter_mut().enumerate() {
                let row = |list: &Changes| list.row(number, side).map(|row| &rows[row]);
                let row = |list| row(list).unwrap_or(&self.blank);
                exchange(sum, row(gone), row(come));
            }
        }
    }

    /// The totals of the first layer.
    #[inline(always)]
    fn totals(&mut self, sight: &Sight) -> [i32; Tail::INPUTS] {
        let (layer, mut totals) = (&self.layers[usize::from(sight.head)], [i32x4::ZERO; 4]);
        for (place, side) in [sight.mover, sight.mover.opponent()].iter().enumerate() {
            let columns: &[Column; Column::IN_SIDE] = &layer.as_chunks().0[place];
            for pair in multiply_halves(&self.sums[side.index()], &mut self.products).indices() {
                let pair = pair as usize % Column::IN_SIDE;
                columns[pair].add_to(&mut totals, self.products.as_chunks().0[pair]);
            }
        }
        cast(totals)
    }
}

/// The rows of some pieces, as each side sees them.
struct Changes {
    rows: [[u8; 2]; Network::<i16>::BIAS],
    length: usize,
}

impl Changes {
    const NONE: Self = Self {
        rows: [[0; 2]; _],
        length: 0,
    };

    #[inline(always)]
    fn push(&mut self, [first, second]: [usize; 2]) {
        self.rows[self.length] = [first as u8, second as u8];
        self.length += 1;
    }

    #[inline(always)]
    fn row(&self, number: usize, side: usize) -> Option<usize> {
        Some(self.rows[..self.length].get(number)?[side].into())
    }
}

/// The weights that each unit of a first layer gives to two neighbouring products.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Column([i16x8; 4]);

impl Column {
    const IN_LAYER: usize = Sight::WIDTH / 2;
    const IN_SIDE: usize = Self::IN_LAYER / 2;

    fn layer(network: &Network<i16>, head: u8) -> [Self; Self::IN_LAYER] {
        let units = &network.rows[Network::<i16>::layer_of(head)];
        std::array::from_fn(|pair| {
            let weights = |unit: usize| units[unit].0.as_chunks().0[pair];
            Self(cast::<[[i16; 2]; Tail::INPUTS], _>(std::array::from_fn(
                weights,
            )))
        })
    }

    #[inline(always)]
    fn add_to(&self, totals: &mut [i32x4; 4], pair: [i16; 2]) {
        let pairs: i16x8 = cast(i32x4::splat(cast(pair)));
        for (total, weights) in totals.iter_mut().zip(&self.0) {
            *total += weights.dot(pairs);
        }
    }
}

/// Does `step` for each vector in half of a row. In a loop, WebAssembly would work out every address.
#[inline(always)]
fn across_half(mut step: impl FnMut(usize)) {
    macro_rules! steps {
        ($($at:literal)*) => { $(step($at);)* };
    }
    steps!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15);
}

#[inline(always)]
fn vector(row: &Row<i16>, at: usize) -> i16x8 {
    i16x8::from_array(row.0.as_chunks().0[at])
}

#[inline(always)]
fn exchange(sum: &mut Row<i16>, gone: &Row<i16>, come: &Row<i16>) {
    across_half(
        #[inline(always)]
        |number| {
            for at in [2 * number, 2 * number + 1] {
                let lanes = vector(sum, at) - vector(gone, at) + vector(come, at);
                sum.0.as_chunks_mut().0[at] = lanes.to_array();
            }
        },
    );
}

/// Fills `products` from the halves of `sum`, and returns a bit for each pair that is not 0.
#[inline(always)]
fn multiply_halves(sum: &Row<i16>, products: &mut [i16; Sight::WIDTH / 2]) -> u64 {
    let most = i16x8::splat(Network::<i16>::UNIT - 1);
    let unit = |at| cast(vector(sum, at).max(i16x8::ZERO).min(most));
    let (products, mut live) = (products.as_chunks_mut::<8>().0, 0);
    across_half(
        #[inline(always)]
        |at| {
            let pairs: i32x4 = cast(product(unit(at), unit(at + products.len())));
            products[at] = cast(pairs);
            live |= u64::from(pairs.simd_gt(i32x4::ZERO).to_bitmask()) << (4 * at);
        },
    );
    live
}

/// The product of two clipped numbers of units, in units. WebAssembly is slow to give the high half
/// of a product, so the bits of `right` that would overflow a lane are multiplied apart.
#[inline(always)]
fn product(left: u16x8, right: u16x8) -> u16x8 {
    let bits = Network::<i16>::UNIT.ilog2();
    let excess = 2 * bits - u16::BITS;
    let (high, low) = (right >> excess, right & u16x8::splat((1 << excess) - 1));
    (left * high + ((left * low) >> excess)) >> (bits - excess)
}

/// What each hidden unit in one `half` of `tail` gives its output. All of them at once would leave
/// no register for their weights.
#[inline(always)]
fn terms(tail: &Tail, inputs: &[f32; Tail::INPUTS], half: usize) -> [f32x4; 4] {
    let part = |all: &[f32; Tail::HIDDEN]| cast::<[f32; 16], [f32x4; 4]>(all.as_chunks().0[half]);
    let mut units = part(&tail.hidden_bias);
    for (input, slopes) in inputs.iter().zip(&tail.slopes) {
        let slope = part(&slopes[usize::from(input.is_sign_negative())]);
        for (unit, weights) in units.iter_mut().zip(slope) {
            *unit += f32x4::splat(*input) * weights;
        }
    }
    for (unit, weights) in units.iter_mut().zip(part(&tail.output)) {
        *unit = (*unit & unit.simd_gt(f32x4::ZERO)) * weights;
    }
    units
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_product_of_clipped_numbers_is_exact() {
        let unit = Network::<i16>::UNIT as u16;
        for (left, right) in (0..unit).flat_map(|left| (0..unit).map(move |right| (left, right))) {
            let exact = u32::from(left) * u32::from(right) / u32::from(unit);
            let found = product(u16x8::splat(left), u16x8::splat(right));
            assert_eq!(found, u16x8::splat(exact as u16));
        }
    }
}
