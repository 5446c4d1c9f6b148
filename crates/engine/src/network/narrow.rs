//! The network's arithmetic in vectors of 128 bits: NEON, WebAssembly's or SSE2.
//!
//! A row takes 32 of them, so this saves work that wider vectors need not:
//! 1. The sums start from those of the nearest of the [`Recent`] positions.
//! 2. A [`Block`] of a sum stays in registers, through its [`Changes`] to its products.
//! 3. Four products in five are 0, so a [`Layer`] reads only the weights of the others.
//! 4. It takes them in pairs, so a [`Census`] sorts the units, to put the zeros side by side.

mod block;
mod census;
mod changes;
mod layer;
mod patterns;
mod recent;
mod tail;

use super::{Network, Sight};
use block::{Block, Blocks};
use census::Census;
use changes::Changes;
use layer::{Layer, Products};
use recent::Recent;

/// What one thread keeps for one network.
pub(super) struct Narrow {
    /// Those of the pieces.
    rows: Box<[Blocks]>,
    /// The first layer of each head.
    layers: Box<[Layer]>,
    recent: Recent,
    /// The mover's, and the other side's.
    products: [Products; 2],
    census: Census,
}

impl Narrow {
    #[cold]
    #[inline(never)]
    pub(super) fn new(network: &Network<i16>) -> Box<Self> {
        let (pieces, rest) = network.rows.split_at(Network::<i16>::BIAS);
        let layer = |head| Layer::of(network, head as u8);
        Box::new(Self {
            rows: pieces.iter().map(Block::split).collect(),
            layers: (0..Sight::HEADS).map(layer).collect(),
            recent: Recent::new(Block::split(&rest[0])),
            products: [Products::ZERO; 2],
            census: Census::new(),
        })
    }

    /// The output of `network`, which must be the one that this was made for.
    #[inline(never)]
    pub(super) fn output(&mut self, network: &Network<i16>, sight: &Sight) -> f32 {
        if self.census.is_due() {
            self.take_census(network);
        }
        let patterns = patterns::totals(network, sight);
        self.multiply(network, sight);
        let head = usize::from(sight.head);
        let totals = self.layers[head].totals(&self.products, patterns);
        tail::output(&network.tails[head], totals)
    }

    /// Works out the sums for `sight`, and their products.
    #[inline(always)]
    fn multiply(&mut self, network: &Network<i16>, sight: &Sight) {
        let (nearest, fresh) = self.recent.admit(sight);
        let mut changes = Changes::default();
        changes.list(&nearest.sight, sight, network, &self.rows);
        for (place, products) in self.products.iter_mut().enumerate() {
            let side = (sight.mover.index() + place) % 2;
            for number in 0..Block::IN_ROW {
                let mut block = nearest.sums[side][number];
                changes.apply(&mut block, side, number);
                fresh.sums[side][number] = block;
                products.set(number, &block);
            }
        }
    }

    #[cold]
    #[inline(never)]
    fn take_census(&mut self, network: &Network<i16>) {
        if let Some(order) = self.census.count(&self.products) {
            let sorted = Self::new(&order.applied_to(network));
            (self.rows, self.layers, self.recent) = (sorted.rows, sorted.layers, sorted.recent);
        }
    }
}
