//! The sum of the patterns in vectors. For WebAssembly the compiler would add a byte at a time.

use crate::network::{Network, Sight};
use bytemuck::cast;
use wide::{i16x8, i32x4};

/// What the patterns of `network` give the first layer of a head.
#[inline(always)]
pub(super) fn totals(network: &Network<i16>, sight: &Sight) -> [i32x4; 4] {
    let [mut even, mut odd] = [i16x8::ZERO; 2];
    network.each_pattern(
        sight,
        #[inline(always)]
        |pattern| {
            let pairs: i16x8 = cast(*pattern);
            even += (pairs << i8::BITS) >> i8::BITS;
            odd += pairs >> i8::BITS;
        },
    );
    let halves = [even.interleave_low(odd), even.interleave_high(odd)];
    cast([scaled(halves[0]), scaled(halves[1])])
}

#[inline(always)]
fn scaled(sums: i16x8) -> [i32x4; 2] {
    cast(sums.widening_mul(i16x8::splat(Network::<i16>::PATTERN_SCALE as i16)))
}
