//! The first layer of a head, for products that are mostly 0.

use super::block::{Block, Line};
use crate::network::{Network, Sight, Tail};
use bytemuck::{cast, cast_ref};
use damson_draughts::Bits;
use std::array::from_fn;
use wide::{i16x8, i32x4};

/// The products of the halves of one side's sum.
pub(super) struct Products {
    lines: [Line; Block::IN_ROW],
    /// A bit for each pair that may not be 0.
    live: [u16; Block::IN_ROW],
}

impl Products {
    const PAIRS: usize = Sight::WIDTH / 4;
    pub(super) const ZERO: Self = Self {
        lines: [[i16x8::ZERO; _]; _],
        live: [0; _],
    };

    /// Takes those of `block`, which has this `number` in its sum.
    #[inline(always)]
    pub(super) fn set(&mut self, number: usize, block: &Block) {
        (self.lines[number], self.live[number]) = block.products();
    }

    #[inline(always)]
    pub(super) fn pairs(&self) -> &[[i16; 2]; Self::PAIRS] {
        cast_ref(&self.lines)
    }
}

/// The columns for the mover's products, and for the other side's.
pub(super) struct Layer([[Column; Products::PAIRS]; 2]);

impl Layer {
    pub(super) fn of(network: &Network<i16>, head: u8) -> Self {
        let units = &network.rows[Network::<i16>::layer_of(head)];
        let column = |pair: usize| {
            let weights: [[i16; 2]; Tail::INPUTS] = from_fn(|at| units[at].0.as_chunks().0[pair]);
            Column(cast(weights))
        };
        Self(from_fn(|side| {
            from_fn(|pair| column(side * Products::PAIRS + pair))
        }))
    }

    /// Adds `products` to `totals`.
    #[inline(always)]
    pub(super) fn totals(&self, products: &[Products; 2], mut totals: [i32x4; 4]) -> [i32x4; 4] {
        for (columns, products) in self.0.iter().zip(products) {
            for pair in cast::<_, u64>(products.live).indices() {
                let pair = pair as usize % Products::PAIRS;
                columns[pair].add_to(&mut totals, products.pairs()[pair]);
            }
        }
        totals
    }
}

/// The weights that each unit of a first layer gives to two neighbouring products.
#[repr(align(64))]
struct Column([i16x8; 4]);

impl Column {
    #[inline(always)]
    fn add_to(&self, totals: &mut [i32x4; 4], pair: [i16; 2]) {
        let pairs: i16x8 = cast(i32x4::splat(cast(pair)));
        for (total, weights) in totals.iter_mut().zip(&self.0) {
            *total += weights.dot(pairs);
        }
    }
}
