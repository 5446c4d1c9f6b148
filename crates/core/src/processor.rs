//! What the inner loops need from the processor.

/// The best instructions that this processor has, whatever the program was built for.
///
/// A build for any x86-64 may not even count bits in one instruction, which halves the speed of a
/// move generator. So it compiles each inner loop twice, the second time for x86-64-v3.
#[derive(Clone, Copy, Debug)]
pub struct Instructions {
    /// Whether the processor is of x86-64-v3.
    has_v3: bool,
}

impl Instructions {
    /// Whether there may be better ones than those that the program was built for.
    const ARE_CHOSEN: bool = cfg!(all(target_arch = "x86_64", not(target_feature = "bmi2")));

    /// Those of this processor.
    pub fn detect() -> Self {
        Self { has_v3: has_v3() }
    }

    /// Does `work` with these instructions. They reach only what is inlined into it, so `work`
    /// and all that it calls in its loops should be `#[inline(always)]`.
    #[inline(always)]
    pub fn run<R>(self, work: impl FnOnce() -> R) -> R {
        if !Self::ARE_CHOSEN {
            return work();
        }
        self.call(
            ((), (), (), (), ()),
            #[inline(always)]
            |(), (), (), (), ()| work(),
        )
    }

    /// As [`Instructions::run`], but out of line in any build. The arguments travel in registers,
    /// where what a closure captures would go through memory.
    #[inline(always)]
    #[allow(unsafe_code)]
    pub fn call<A, B, C, D, E, R>(
        self,
        (a, b, c, d, e): (A, B, C, D, E),
        work: impl FnOnce(A, B, C, D, E) -> R,
    ) -> R {
        if Self::ARE_CHOSEN && self.has_v3 {
            // SAFETY: only `detect` sets this, on finding every feature that `with_v3` enables.
            unsafe { with_v3(a, b, c, d, e, work) }
        } else {
            as_built(a, b, c, d, e, work)
        }
    }
}

#[cfg(target_arch = "x86_64")]
fn has_v3() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("lzcnt")
        && is_x86_feature_detected!("popcnt")
}

#[cfg(not(target_arch = "x86_64"))]
fn has_v3() -> bool {
    false
}

/// # Safety
/// [`has_v3`] must be true.
#[inline(never)]
#[allow(unsafe_code)]
#[cfg_attr(
    target_arch = "x86_64",
    target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")
)]
unsafe fn with_v3<A, B, C, D, E, R>(
    a: A,
    b: B,
    c: C,
    d: D,
    e: E,
    work: impl FnOnce(A, B, C, D, E) -> R,
) -> R {
    work(a, b, c, d, e)
}

#[inline(never)]
fn as_built<A, B, C, D, E, R>(
    a: A,
    b: B,
    c: C,
    d: D,
    e: E,
    work: impl FnOnce(A, B, C, D, E) -> R,
) -> R {
    work(a, b, c, d, e)
}

/// The upper 64 bits of a product.
#[inline(always)]
pub fn high_product(left: u64, right: u64) -> u64 {
    // WebAssembly has no such instruction, and would call a routine for all of 128 by 128 bits.
    if cfg!(target_family = "wasm") {
        high_product_by_halves(left, right)
    } else {
        ((u128::from(left) * u128::from(right)) >> u64::BITS) as u64
    }
}

#[inline(always)]
fn high_product_by_halves(left: u64, right: u64) -> u64 {
    let (low, high) = (|it: u64| u64::from(it as u32), |it: u64| it >> u32::BITS);
    let first = high(left) * low(right) + high(low(left) * low(right));
    let second = low(left) * high(right) + low(first);
    high(left) * high(right) + high(first) + high(second)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_product_by_halves_loses_no_carry() {
        let halves = [0, 1, 0x8000_0000, 0x9E37_79B9, 0xFFFF_FFFF_u64];
        let words = halves.map(|high| halves.map(|low| high << 32 | low));
        for &left in words.as_flattened() {
            for &right in words.as_flattened() {
                let whole = (u128::from(left) * u128::from(right)) >> 64;
                assert_eq!(u128::from(high_product_by_halves(left, right)), whole);
            }
        }
    }
}
