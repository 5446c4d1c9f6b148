//! One position through a network in floating point, and the gradient of its error back.

use super::Weights;
use super::patterns::Units;
use damson_core::Side;
use damson_draughts::Bits;
use damson_engine::lab::{Row, Sight, Tail};
use std::array::from_fn;

/// Every layer's units for one position. It is reused, so that it stays in the cache.
#[derive(Default)]
pub(super) struct Pass {
    /// The rows of each piece, for the mover's sum and for the other side's.
    pieces: Vec<[usize; 2]>,
    /// Both sums, clipped.
    sums: [Row<f32>; 2],
    products: Row<f32>,
    inputs: Units,
    hidden: [f32; Tail::HIDDEN],
    head: u8,
}

impl Pass {
    const HALF: usize = Sight::WIDTH / 2;
    /// The numbers that are worked on together: as many as the widest vector registers hold.
    const BLOCK: usize = 128;
    const LANES: usize = 16;

    /// The output of `network` for `sight`, whose patterns add up to `patterns`.
    pub(super) fn forward(&mut self, network: &Weights, sight: &Sight, patterns: Units) -> f32 {
        self.list_pieces(network, sight);
        self.head = sight.head;
        for view in 0..2 {
            self.add_up(network, view);
            let (left, right) = self.sums[view].0.split_at(Self::HALF);
            for at in 0..Self::HALF {
                self.products.0[view * Self::HALF + at] = left[at] * right[at];
            }
        }
        let tail = &network.tails[usize::from(sight.head)];
        let layer = &network.rows[Weights::layer_of(sight.head)];
        let total = |unit: usize| patterns[unit] + dot(&layer[unit].0, &self.products.0);
        self.inputs = from_fn(|unit| tail.input_bias[unit] + total(unit));
        self.hidden = tail.hidden(&self.inputs);
        tail.result(&self.hidden)
    }

    fn list_pieces(&mut self, network: &Weights, sight: &Sight) {
        self.pieces.clear();
        self.pieces.push([Weights::BIAS; 2]);
        for (plane, squares) in sight.planes.into_iter().enumerate() {
            self.pieces.extend(squares.indices().map(|square| {
                let [first, second] = network.rows_of(plane, square as usize);
                match sight.mover {
                    Side::First => [first, second],
                    Side::Second => [second, first],
                }
            }));
        }
    }

    fn add_up(&mut self, network: &Weights, view: usize) {
        let blocks = self.sums[view].0.as_chunks_mut::<{ Self::BLOCK }>().0;
        for (number, block) in blocks.iter_mut().enumerate() {
            let mut sum = [0.0_f32; Self::BLOCK];
            for rows in &self.pieces {
                let row = &network.rows[rows[view]].0;
                add_scaled(&mut sum, &row.as_chunks().0[number], 1.0);
            }
            *block = from_fn(|at| sum[at].clamp(0.0, 1.0));
        }
    }

    /// Adds to `gradient` how a loss changes with each weight, given its `slope` at the output.
    /// Returns how it changes with the patterns' sum.
    pub(super) fn backward(&self, network: &Weights, slope: f32, gradient: &mut Weights) -> Units {
        let head = usize::from(self.head);
        let at_inputs = self.through_tail(&network.tails[head], slope, &mut gradient.tails[head]);
        let mut at_products = Row::default();
        for (row, slope) in Weights::layer_of(self.head).zip(at_inputs) {
            add_scaled(&mut at_products.0, &network.rows[row].0, slope);
            add_scaled(&mut gradient.rows[row].0, &self.products.0, slope);
        }
        for view in 0..2 {
            let at_sum = self.through_products(view, &at_products);
            for rows in &self.pieces {
                add_scaled(&mut gradient.rows[rows[view]].0, &at_sum.0, 1.0);
            }
        }
        at_inputs
    }

    fn through_tail(&self, tail: &Tail, slope: f32, gradient: &mut Tail) -> Units {
        let if_active = |unit: usize| f32::from(self.hidden[unit] > 0.0);
        let at_hidden = from_fn(|unit| slope * tail.output[unit] * if_active(unit));
        gradient.output_bias += slope;
        add_scaled(&mut gradient.output, &self.hidden, slope);
        add_scaled(&mut gradient.hidden_bias, &at_hidden, 1.0);
        let at_inputs = from_fn(|unit| {
            let input = self.inputs[unit];
            let sign = usize::from(input.is_sign_negative());
            add_scaled(&mut gradient.slopes[unit][sign], &at_hidden, input);
            dot(&tail.slopes[unit][sign], &at_hidden)
        });
        add_scaled(&mut gradient.input_bias, &at_inputs, 1.0);
        at_inputs
    }

    fn through_products(&self, view: usize, at_products: &Row<f32>) -> Row<f32> {
        let (sum, mut at_sum) = (&self.sums[view].0, Row::default());
        let unless_clipped = |unit: f32, slope| {
            if (unit > 0.0) & (unit < 1.0) {
                slope
            } else {
                0.0
            }
        };
        for at in 0..Self::HALF {
            let (left, right) = (sum[at], sum[at + Self::HALF]);
            let slope = at_products.0[view * Self::HALF + at];
            at_sum.0[at] = unless_clipped(left, slope * right);
            at_sum.0[at + Self::HALF] = unless_clipped(right, slope * left);
        }
        at_sum
    }
}

#[inline(always)]
fn add_scaled<const N: usize>(sum: &mut [f32; N], terms: &[f32; N], scale: f32) {
    for at in 0..N {
        sum[at] += terms[at] * scale;
    }
}

/// Adds lane by lane, as the compiler may not reorder a plain sum into vectors.
#[inline(always)]
fn dot<const N: usize>(left: &[f32; N], right: &[f32; N]) -> f32 {
    let mut lanes = [0.0; Pass::LANES];
    let chunks = |all| <[f32]>::as_chunks::<{ Pass::LANES }>(all).0;
    for (left, right) in chunks(left).iter().zip(chunks(right)) {
        for at in 0..Pass::LANES {
            lanes[at] += left[at] * right[at];
        }
    }
    for half in [8, 4, 2, 1] {
        for at in 0..half {
            lanes[at] += lanes[at + half];
        }
    }
    lanes[0]
}
