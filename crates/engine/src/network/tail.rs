//! The last two layers of a head.

use super::Network;

/// The last two layers of a head. They are small enough to stay in floating point, and always add
/// in the same order, so every processor gives the same answer.
#[derive(Clone, Debug, Default, PartialEq)]
#[repr(align(64))]
pub struct Tail {
    /// What each input gives the hidden units when it is positive, and when it is negative.
    pub slopes: [[[f32; Self::HIDDEN]; 2]; Self::INPUTS],
    /// Added to the hidden units.
    pub hidden_bias: [f32; Self::HIDDEN],
    /// What each hidden unit, if it is positive, gives the output.
    pub output: [f32; Self::HIDDEN],
    /// Added to the inputs.
    pub input_bias: [f32; Self::INPUTS],
    /// Added to the output.
    pub output_bias: f32,
}

impl Tail {
    /// The units of a head's first layer.
    pub const INPUTS: usize = 16;
    /// The units of its second.
    pub const HIDDEN: usize = 32;

    /// All its weights, in the order of a file.
    pub fn parts(&mut self) -> [&mut [f32]; 5] {
        [
            self.slopes.as_flattened_mut().as_flattened_mut(),
            &mut self.hidden_bias,
            &mut self.output,
            &mut self.input_bias,
            std::slice::from_mut(&mut self.output_bias),
        ]
    }

    /// The inputs with their bias, from the `totals` of a first layer in whole numbers.
    #[inline(always)]
    pub(super) fn inputs(&self, totals: [i32; Self::INPUTS]) -> [f32; Self::INPUTS] {
        let mut inputs = self.input_bias;
        for (input, total) in inputs.iter_mut().zip(totals) {
            *input += total as f32 / f32::from(Network::<i16>::UNIT).powi(2);
        }
        inputs
    }

    /// The hidden units, for `inputs` that have their bias.
    #[inline(always)]
    pub fn hidden(&self, inputs: &[f32; Self::INPUTS]) -> [f32; Self::HIDDEN] {
        let mut units = self.hidden_bias;
        for (input, slopes) in inputs.iter().zip(&self.slopes) {
            let slope = &slopes[usize::from(input.is_sign_negative())];
            for (unit, weight) in units.iter_mut().zip(slope) {
                *unit += input * weight;
            }
        }
        for unit in &mut units {
            *unit = if *unit > 0.0 { *unit } else { 0.0 };
        }
        units
    }

    /// The output, for the `hidden` units.
    #[inline(always)]
    pub fn result(&self, hidden: &[f32; Self::HIDDEN]) -> f32 {
        let mut terms = *hidden;
        for (term, weight) in terms.iter_mut().zip(&self.output) {
            *term *= weight;
        }
        for half in [16, 8, 4, 2, 1] {
            for at in 0..half {
                terms[at] += terms[at + half];
            }
        }
        terms[0] + self.output_bias
    }
}
