//! A network's patterns while it learns.

use super::Weights;
use damson_engine::lab::{Pattern, Sight, Tail, Windows};
use std::sync::Arc;

/// Something for each unit of a head's first layer.
pub(super) type Units = [f32; Tail::INPUTS];

/// Most patterns are rare, so each learns from every position at once and at its own pace, by AdaGrad.
pub(super) struct Patterns {
    /// None, if the network has no patterns.
    windows: Option<Windows>,
    weights: Vec<Units>,
    /// The sum of each one's squared gradients.
    squares: Vec<f32>,
    /// Those of the last position.
    present: Vec<usize>,
}

impl Patterns {
    const UNIT: f32 = Windows::UNIT as f32;
    /// Keeps a pattern from being fitted to its first few positions.
    const FIRST_SQUARES: f32 = 0.5;
    const LARGEST: f32 = i8::MAX as f32 / Self::UNIT;

    pub(super) fn of(network: &Weights) -> Self {
        let exact = |pattern: &Pattern| pattern.map(|weight| f32::from(weight) / Self::UNIT);
        Self {
            windows: match network.patterns.is_empty() {
                true => None,
                false => Windows::of(network.last_square),
            },
            weights: network.patterns.iter().map(exact).collect(),
            squares: vec![Self::FIRST_SQUARES; network.patterns.len()],
            present: Vec::new(),
        }
    }

    /// As a network keeps them.
    pub(super) fn rounded(&self) -> Arc<[Pattern]> {
        let rounded = |units: &Units| units.map(|weight| (weight * Self::UNIT).round() as i8);
        self.weights.iter().map(rounded).collect()
    }

    /// What those of `sight` add up to.
    pub(super) fn forward(&mut self, sight: &Sight) -> Units {
        self.present.clear();
        if let Some(windows) = self.windows {
            windows.each(sight, |number| self.present.push(number));
        }
        let add = |sum: Units, number: &usize| {
            std::array::from_fn(|unit| sum[unit] + self.weights[*number][unit])
        };
        self.present.iter().fold(Units::default(), add)
    }

    /// Moves those of the last position against `slopes`, by at most about `rate`.
    pub(super) fn step(&mut self, slopes: &Units, rate: f32) {
        let square: f32 = slopes.iter().map(|slope| slope * slope).sum();
        for &number in &self.present {
            self.squares[number] += square;
            let pace = rate / self.squares[number].sqrt();
            for (weight, slope) in self.weights[number].iter_mut().zip(slopes) {
                *weight = (*weight - pace * slope).clamp(-Self::LARGEST, Self::LARGEST);
            }
        }
    }
}

#[test]
fn a_step_moves_only_the_patterns_on_the_board_and_outlasts_rounding() {
    let mut network = Weights::blank(34);
    network.patterns = vec![Pattern::default(); Windows::of(34).unwrap().patterns()].into();
    let sight = |ours| Sight::new([ours, 0, 0, 0], damson_core::Side::First, 24);
    let mut patterns = Patterns::of(&network);
    patterns.forward(&sight(1));
    patterns.step(&[-1.0; Tail::INPUTS], 0.15);
    network.patterns = patterns.rounded();
    // The first square is in one window of the nine.
    let [same, other] = [1, 0].map(|ours| Patterns::of(&network).forward(&sight(ours))[0]);
    assert!(same > 0.0 && other == same * 8.0 / 9.0, "{same} {other}");
}
