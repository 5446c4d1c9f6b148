//! Steps of gradient descent by AdamW.

use super::Weights;
use damson_engine::lab::Tail;

/// Running means of each weight's gradient, and of its square.
pub(super) struct Adam {
    means: Weights,
    squares: Weights,
}

impl Adam {
    /// How much of each mean a step keeps.
    const MEAN_MEMORY: f32 = 0.9;
    const SQUARE_MEMORY: f32 = 0.995;
    /// Keeps a weight that has had no gradient from a division by zero, and from subnormal numbers.
    const FLOOR: f32 = 1e-12;
    /// Draws weights towards 0, so that those of rare pieces do not drift.
    const DECAY: f32 = 0.02;
    /// Keeps sums within 16 bits.
    const LARGEST: f32 = 3.0;

    pub(super) fn new(last_square: u8) -> Self {
        Self {
            means: Weights::blank(last_square),
            squares: Weights::blank(last_square),
        }
    }

    /// Moves each weight by about `rate` against its `gradient`, and clears that.
    pub(super) fn step(&mut self, network: &mut Weights, gradient: &mut Weights, rate: f32) {
        let moments = parts(&mut self.means).zip(parts(&mut self.squares));
        for ((weights, slopes), (means, squares)) in
            parts(network).zip(parts(gradient)).zip(moments)
        {
            let moments = means.iter_mut().zip(squares);
            for ((weight, slope), (mean, square)) in weights.iter_mut().zip(slopes).zip(moments) {
                let slope = std::mem::take(slope) + Self::FLOOR;
                *mean = slope + Self::MEAN_MEMORY * (*mean - slope);
                *square = slope * slope + Self::SQUARE_MEMORY * (*square - slope * slope);
                let step = *mean / (*square + Self::FLOOR).sqrt() + Self::DECAY * *weight;
                *weight = (*weight - rate * step).clamp(-Self::LARGEST, Self::LARGEST);
            }
        }
    }
}

/// All the weights of `network`, in runs.
pub(super) fn parts(network: &mut Weights) -> impl Iterator<Item = &mut [f32]> {
    let rows = network.rows.iter_mut().map(|row| &mut row.0[..]);
    rows.chain(network.tails.iter_mut().flat_map(Tail::parts))
}
