//! The network's arithmetic for each width of vector, chosen when a search starts.

use super::{Accumulator, Network, Row, Sight, Tail};
use std::time::{Duration, Instant};

/// The first layer of a head.
pub(super) type Layer = [Row<i16>; Tail::INPUTS];

/// Instructions that this processor has. All give the same answers.
#[derive(Clone, Copy, Debug)]
pub(super) struct Vectors(Kind);

#[derive(Clone, Copy, Debug)]
enum Kind {
    Portable,
    /// NEON, WebAssembly's or SSE2.
    Narrow,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
}

impl Default for Vectors {
    /// The widest.
    fn default() -> Self {
        Self::available().last().unwrap_or(Self::PORTABLE)
    }
}

impl Vectors {
    pub(super) const PORTABLE: Self = Self(Kind::Portable);

    /// The narrowest first.
    pub(super) fn available() -> impl Iterator<Item = Self> {
        let kinds = [
            (Kind::Portable, true),
            (Kind::Narrow, true),
            #[cfg(target_arch = "x86_64")]
            (Kind::Avx2, is_x86_feature_detected!("avx2")),
            #[cfg(target_arch = "x86_64")]
            (Kind::Avx512, x86::has_avx512()),
        ];
        let present = |(kind, is_present): (Kind, bool)| is_present.then_some(Self(kind));
        kinds.into_iter().filter_map(present)
    }

    #[inline(always)]
    #[allow(unsafe_code)]
    pub(super) fn points(
        self,
        sums: &mut Accumulator,
        network: &Network<i16>,
        sight: &Sight,
    ) -> i32 {
        match self.0 {
            Kind::Portable => portable(sums, network, sight),
            Kind::Narrow => sums.narrow_points(network, sight),
            // SAFETY: only `available` makes this kind, and only if the processor has AVX2.
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2 => unsafe { x86::avx2(sums, network, sight) },
            // SAFETY: likewise, after `has_avx512` has found every feature that this enables.
            #[cfg(target_arch = "x86_64")]
            Kind::Avx512 => unsafe { x86::avx512(sums, network, sight) },
        }
    }
}

/// How long `network` takes over `sights` with each kind of instructions here, the portable first.
///
/// # Panics
/// It may, if a sight is not of the network's board or has no such head.
pub fn time_vectors(network: &Network<i16>, sights: &[Sight]) -> Vec<(String, Duration)> {
    let time = |vectors: Vectors| {
        let (mut sums, started) = (Accumulator::default(), Instant::now());
        for sight in sights {
            std::hint::black_box(vectors.points(&mut sums, network, sight));
        }
        (format!("{:?}", vectors.0), started.elapsed())
    };
    Vectors::available().map(time).collect()
}

/// The plain arithmetic, which every other kind is tested against.
#[inline(never)]
fn portable(sums: &mut Accumulator, network: &Network<i16>, sight: &Sight) -> i32 {
    let dot = |left: &Row<i16>, right: &Row<i16>| {
        let pairs = left.0.iter().zip(&right.0);
        let terms = pairs.map(|(left, right)| i32::from(*left) * i32::from(*right));
        terms.fold(0, i32::wrapping_add)
    };
    sums.points_by(network, sight, |inputs, layer| {
        layer.each_ref().map(|weights| dot(inputs, weights))
    })
}

/// The compiler widens the other loops well, but makes each dot product wait for the last. These
/// keep a vector of partial sums for every unit, and then add neighbouring lanes until one is left.
#[cfg(target_arch = "x86_64")]
mod x86 {
    use super::{Accumulator, Layer, Network, Row, Sight};
    use bytemuck::cast;
    use std::arch::x86_64::*;

    pub(super) fn has_avx512() -> bool {
        is_x86_feature_detected!("avx512bw") && is_x86_feature_detected!("avx512vnni")
    }

    #[target_feature(enable = "avx2")]
    pub(super) fn avx2(sums: &mut Accumulator, network: &Network<i16>, sight: &Sight) -> i32 {
        sums.points_by(network, sight, |inputs, layer| {
            let halves = layer.as_chunks().0;
            cast([eight(inputs, &halves[0]), eight(inputs, &halves[1])])
        })
    }

    #[target_feature(enable = "avx512bw,avx512vnni")]
    pub(super) fn avx512(sums: &mut Accumulator, network: &Network<i16>, sight: &Sight) -> i32 {
        sums.points_by(network, sight, |inputs, layer| cast(sixteen(inputs, layer)))
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn eight(inputs: &Row<i16>, layer: &[Row<i16>; 8]) -> __m256i {
        let mut totals = [_mm256_setzero_si256(); 8];
        for (at, chunk) in inputs.0.as_chunks::<16>().0.iter().enumerate() {
            for (total, row) in totals.iter_mut().zip(layer) {
                let weights = cast(row.0.as_chunks::<16>().0[at]);
                *total = _mm256_add_epi32(*total, _mm256_madd_epi16(cast(*chunk), weights));
            }
        }
        let fold = |a, b| _mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_hadd_epi32(a, b));
        let four = |at: usize| {
            fold(
                fold(totals[at], totals[at + 1]),
                fold(totals[at + 2], totals[at + 3]),
            )
        };
        fold(four(0), four(4))
    }

    #[inline]
    #[target_feature(enable = "avx512bw,avx512vnni")]
    fn sixteen(inputs: &Row<i16>, layer: &Layer) -> __m512i {
        let mut totals = [_mm512_setzero_si512(); 16];
        for (at, chunk) in inputs.0.as_chunks::<32>().0.iter().enumerate() {
            for (total, row) in totals.iter_mut().zip(layer) {
                let weights = cast(row.0.as_chunks::<32>().0[at]);
                *total = _mm512_dpwssd_epi32(*total, cast(*chunk), weights);
            }
        }
        let even = _mm512_setr_epi32(0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
        let odd = _mm512_add_epi32(even, _mm512_set1_epi32(1));
        let pick = |a, lanes, b| _mm512_permutex2var_epi32(a, lanes, b);
        let fold = |a, b| _mm512_add_epi32(pick(a, even, b), pick(a, odd, b));
        let four = |at: usize| {
            fold(
                fold(totals[at], totals[at + 1]),
                fold(totals[at + 2], totals[at + 3]),
            )
        };
        fold(fold(four(0), four(4)), fold(four(8), four(12)))
    }
}
