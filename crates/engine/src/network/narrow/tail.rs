//! A [`Tail`] in vectors. Every sum is in the order of the plain arithmetic, so they round alike.

use crate::network::{Network, Tail};
use bytemuck::cast;
use wide::{f32x4, i32x4, u32x4};

type Inputs = [f32x4; Tail::INPUTS / 4];
type Hidden = [f32x4; Tail::HIDDEN / 4];

/// The output for the `totals` of a first layer.
#[inline(always)]
pub(super) fn output(tail: &Tail, totals: [i32x4; 4]) -> f32 {
    let mut terms = hidden(tail, inputs(tail, totals));
    for (term, weights) in terms.iter_mut().zip(cast::<_, Hidden>(tail.output)) {
        *term = (*term & term.simd_gt(f32x4::ZERO)) * weights;
    }
    let sum = |at: usize| terms[at] + terms[at + terms.len() / 2];
    let [a, b, c, d] = ((sum(0) + sum(2)) + (sum(1) + sum(3))).to_array();
    (a + c) + (b + d) + tail.output_bias
}

#[inline(always)]
fn inputs(tail: &Tail, totals: [i32x4; 4]) -> Inputs {
    let mut inputs: Inputs = cast(tail.input_bias);
    let one = f32x4::splat(f32::from(Network::<i16>::UNIT).powi(2));
    for (input, total) in inputs.iter_mut().zip(totals) {
        *input += total.round_float() / one;
    }
    inputs
}

/// The hidden units, of which some are still negative.
#[inline(always)]
fn hidden(tail: &Tail, inputs: Inputs) -> Hidden {
    let (mut units, slopes): (Hidden, _) = (cast(tail.hidden_bias), tail.slopes.as_flattened());
    let (choices, inputs) = (choices(inputs), cast::<_, [f32; Tail::INPUTS]>(inputs));
    for (input, choice) in inputs.iter().zip(&choices) {
        let slope: Hidden = cast(slopes[*choice as usize % slopes.len()]);
        for (unit, weights) in units.iter_mut().zip(slope) {
            *unit += f32x4::splat(*input) * weights;
        }
    }
    units
}

/// The place of each input's slope among them all. If its loop stepped through the slopes instead,
/// WebAssembly would work out the address of every vector.
#[inline(always)]
fn choices(inputs: Inputs) -> [u32; Tail::INPUTS] {
    let if_positive: [u32; Tail::INPUTS] = std::array::from_fn(|input| 2 * input as u32);
    let mut choices: [u32x4; 4] = cast(if_positive);
    for (choice, input) in choices.iter_mut().zip(inputs) {
        *choice += cast::<_, u32x4>(input) >> (u32::BITS - 1);
    }
    cast(choices)
}
