//! Finds the units whose products are most often not 0, in the positions of this very search.

use super::layer::Products;
use crate::network::{Network, Row, Sight};

/// A count, over a sample of the positions, of each unit's products that were not 0.
pub(super) struct Census {
    /// The order that the products are in.
    order: Order,
    /// By the network's own number of a unit.
    counts: [u64; Order::UNITS],
    samples: u64,
    /// The positions until the next sample.
    wait: u32,
}

impl Census {
    /// The samples before the first sorting, which a short search would not repay. There is another
    /// each time that they double.
    const FEWEST_SAMPLES: u64 = 32;
    /// The positions from one sample to the next.
    const INTERVAL: u32 = 512;

    pub(super) fn new() -> Self {
        Self {
            order: Order(std::array::from_fn(|unit| unit as u8)),
            counts: [0; _],
            samples: 0,
            wait: Self::INTERVAL,
        }
    }

    /// Notes one more position, and says whether it is time for [`Census::count`].
    #[inline(always)]
    pub(super) fn is_due(&mut self) -> bool {
        self.wait -= 1;
        self.wait == 0
    }

    /// Takes a sample. If it returns an order, the later ones must be in that.
    pub(super) fn count(&mut self, sides: &[Products; 2]) -> Option<&Order> {
        for products in sides {
            for (unit, product) in self.order.0.iter().zip(products.pairs().as_flattened()) {
                self.counts[usize::from(*unit)] += u64::from(*product != 0);
            }
        }
        (self.samples, self.wait) = (self.samples + 1, Self::INTERVAL);
        if self.samples < Self::FEWEST_SAMPLES || !self.samples.is_power_of_two() {
            return None;
        }
        let count = |unit: &u8| self.counts[usize::from(*unit)];
        self.order.0.sort_unstable_by_key(count);
        Some(&self.order)
    }
}

/// The network's own number of the unit at each place.
pub(super) struct Order([u8; Self::UNITS]);

impl Order {
    const UNITS: usize = Sight::WIDTH / 2;

    /// A network with the same outputs. Each half of every row has a weight for each unit.
    pub(super) fn applied_to(&self, network: &Network<i16>) -> Network<i16> {
        let mut sorted = network.clone();
        for Row(row) in &mut sorted.rows {
            for half in row.as_chunks_mut::<{ Self::UNITS }>().0 {
                *half = self.0.map(|unit| half[usize::from(unit)]);
            }
        }
        sorted
    }
}

#[cfg(test)]
mod tests {
    use super::super::block::Block;
    use super::*;

    fn products(live_units: &[usize]) -> Products {
        let (mut sum, mut products) = (Row::default(), Products::ZERO);
        for unit in live_units {
            (sum.0[*unit], sum.0[unit + Order::UNITS]) = (100, 100);
        }
        for (number, block) in Block::split(&sum).iter().enumerate() {
            products.set(number, block);
        }
        products
    }

    #[test]
    fn the_busiest_units_end_up_side_by_side() {
        let (mut census, sides) = (Census::new(), [products(&[5, 90]), products(&[5])]);
        for _ in 1..Census::FEWEST_SAMPLES {
            assert!(census.count(&sides).is_none());
        }
        assert!(census.count(&sides).unwrap().0.ends_with(&[90, 5]));
    }
}
