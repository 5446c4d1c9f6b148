//! Evaluation in whole numbers, from the pieces that differ from the last position's.

use super::narrow::Narrow;
use super::vectors::{Layer, Vectors};
use super::{Network, Row, Sight, Tail};
use damson_draughts::Bits;

/// Both sides' sums for the position that a thread last evaluated. The next is rarely more than a
/// few pieces away, so the search need not tell it of any move.
#[derive(Default)]
pub(crate) struct Accumulator {
    sides: [Row<i16>; 2],
    planes: [u64; Sight::PLANES],
    vectors: Vectors,
    /// Narrow vectors keep sums of their own, from their first use.
    narrow: Option<Box<Narrow>>,
}

impl Accumulator {
    const UNIT: i16 = Network::<i16>::UNIT;
    /// Makes the high half of a product of two numbers of [`Accumulator::UNIT`]s one of units again.
    const HEADROOM: u32 = u16::BITS - Self::UNIT.ilog2();

    /// The points that `network`, which must be the same on every call, adds for the side to move.
    #[inline(always)]
    pub(crate) fn points(&mut self, network: &Network<i16>, sight: &Sight) -> i32 {
        { self.vectors }.points(self, network, sight)
    }

    /// As [`Accumulator::points`], compiled into its caller with that one's instructions.
    #[inline(always)]
    pub(super) fn points_by(
        &mut self,
        network: &Network<i16>,
        sight: &Sight,
        multiply: impl Fn(&Row<i16>, &Layer) -> [i32; Tail::INPUTS],
    ) -> i32 {
        let patterns = network.fetch_patterns(sight);
        self.update(network, sight);
        let products = self.products(&network.rows[Network::<i16>::BIAS], sight);
        let layer = &network.rows[Network::<i16>::layer_of(sight.head)];
        let totals = multiply(&products, &layer.as_chunks().0[0]);
        let patterns = Network::pattern_totals(&patterns);
        let totals = std::array::from_fn(|unit| totals[unit].wrapping_add(patterns[unit]));
        let tail = &network.tails[usize::from(sight.head)];
        Self::points_of(tail.result(&tail.hidden(&tail.inputs(totals))))
    }

    /// As [`Accumulator::points`], in vectors of 128 bits.
    #[inline(always)]
    pub(super) fn narrow_points(&mut self, network: &Network<i16>, sight: &Sight) -> i32 {
        let narrow = self.narrow.get_or_insert_with(|| Narrow::new(network));
        Self::points_of(narrow.output(network, sight))
    }

    #[inline(always)]
    fn points_of(output: f32) -> i32 {
        (output * Network::<i16>::POINTS) as i32
    }

    #[inline(always)]
    fn update(&mut self, network: &Network<i16>, sight: &Sight) {
        for kind in [0, 2] {
            // One loop for both sides ends in one missed branch, and not two.
            let both = |planes: &[u64]| {
                u128::from(planes[kind + 1]) << u64::BITS | u128::from(planes[kind])
            };
            for bit in (both(&self.planes) ^ both(&sight.planes)).indices() {
                let (plane, square) = (
                    kind + bit as usize / Sight::SQUARES,
                    bit as usize % Sight::SQUARES,
                );
                let sign = 2 * (sight.planes[plane] >> square & 1) as i16 - 1;
                let [first, second] = network.rows_of(plane, square);
                Self::add(&mut self.sides[0], &network.rows[first], sign);
                Self::add(&mut self.sides[1], &network.rows[second], sign);
            }
        }
        self.planes = sight.planes;
    }

    #[inline(always)]
    fn add(sum: &mut Row<i16>, row: &Row<i16>, sign: i16) {
        for (total, weight) in sum.0.iter_mut().zip(&row.0) {
            *total = total.wrapping_add(weight.wrapping_mul(sign));
        }
    }

    /// The products of the halves of the mover's sum, and then of the other side's.
    #[inline(always)]
    fn products(&self, bias: &Row<i16>, sight: &Sight) -> Row<i16> {
        let (mut products, half) = (Row::default(), Sight::WIDTH / 2);
        for (place, side) in [sight.mover, sight.mover.opponent()].iter().enumerate() {
            let sum = &self.sides[side.index()];
            let unit = |at: usize| sum.0[at].wrapping_add(bias.0[at]).clamp(0, Self::UNIT - 1);
            for at in 0..half {
                let (left, right) = ((unit(at) as u16) << Self::HEADROOM, unit(at + half) as u16);
                let product = (u32::from(left) * u32::from(right)) >> u16::BITS;
                products.0[place * half + at] = product as i16;
            }
        }
        products
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::network::Windows;
    use damson_core::Side;

    fn any_network(random: &mut fastrand::Rng) -> Network<i16> {
        let mut network = Network::blank(63);
        let rows = network.rows.iter_mut().flat_map(|row| &mut row.0);
        rows.for_each(|weight| *weight = random.i16(-200..200));
        let tails = network.tails.iter_mut().flat_map(Tail::parts).flatten();
        tails.for_each(|weight| *weight = random.f32() - 0.5);
        network
    }

    fn with_any_patterns(mut network: Network<i16>, random: &mut fastrand::Rng) -> Network<i16> {
        let all = 0..Windows::of(network.last_square).unwrap().patterns();
        network.patterns = all.map(|_| bytemuck::cast(random.u128(..))).collect();
        network
    }

    /// A position, and the same turned round with the colours exchanged.
    fn any_twins(last_square: u8, random: &mut fastrand::Rng) -> [Sight; 2] {
        let every_fourth = 0x1111_1111_1111_1111;
        let planes = [0, 1, 2, 3].map(|at| random.u64(..2 << last_square) & every_fourth << at);
        let turned = [1, 0, 3, 2].map(|at| planes[at].reverse_bits() >> (63 - last_square));
        [(planes, Side::First), (turned, Side::Second)].map(|it| Sight::new(it.0, it.1, 40))
    }

    #[test]
    fn patterns_count_alike_with_any_vectors_and_for_either_side() {
        let mut random = fastrand::Rng::with_seed(4);
        for last_square in [34, 53].repeat(3) {
            let mut plain = any_network(&mut random);
            plain.last_square = last_square;
            let network = with_any_patterns(plain.clone(), &mut random);
            let twins = any_twins(last_square, &mut random);
            let fresh = |it: Vectors, of, sight| it.points(&mut Accumulator::default(), of, sight);
            let points = fresh(Vectors::PORTABLE, &network, &twins[0]);
            assert_ne!(points, fresh(Vectors::PORTABLE, &plain, &twins[0]));
            for vectors in Vectors::available() {
                let found = twins.each_ref().map(|it| fresh(vectors, &network, it));
                assert_eq!(found, [points; 2]);
            }
        }
    }

    #[test]
    fn updated_sums_with_any_vectors_equal_fresh_portable_ones() {
        let mut random = fastrand::Rng::with_seed(1);
        let network = any_network(&mut random);
        for vectors in Vectors::available() {
            let mut kept = Accumulator::default();
            let mut answers = std::collections::HashSet::new();
            for turn in 0..100 {
                let planes = [(); 4].map(|()| random.u64(..) & random.u64(..) & random.u64(..));
                let sight = Sight::new(planes, Side::BOTH[turn % 2], random.usize(20..200));
                let fresh = Vectors::PORTABLE.points(&mut Accumulator::default(), &network, &sight);
                assert_eq!(vectors.points(&mut kept, &network, &sight), fresh);
                answers.insert(fresh);
            }
            assert!(answers.len() > 50);
        }
    }

    /// It is long enough for the narrow vectors to sort their units twice.
    #[test]
    fn so_do_they_all_through_a_long_walk_that_often_turns_back() {
        let mut random = fastrand::Rng::with_seed(3);
        let network = any_network(&mut random);
        let mut kept = Vec::from_iter(Vectors::available().map(|it| (it, Accumulator::default())));
        let mut trail = [[0; Sight::PLANES]; 12];
        for turn in 0..40_000 {
            let mut planes = trail[random.usize(..trail.len())];
            planes[random.usize(..Sight::PLANES)] ^= u64::from(random.bool()) << random.u8(..64);
            trail[turn % trail.len()] = planes;
            let sight = Sight::new(planes, Side::BOTH[turn % 2], random.usize(20..200));
            let mut answers = (kept.iter_mut()).map(|(it, sums)| it.points(sums, &network, &sight));
            let portable = answers.next().unwrap();
            assert!(answers.all(|answer| answer == portable), "at {turn}");
        }
    }

    #[test]
    fn turning_the_board_and_the_colours_changes_nothing() {
        let mut random = fastrand::Rng::with_seed(2);
        let network = any_network(&mut random);
        let planes = [0, 1, 2, 3].map(|plane| random.u64(..) & 0x1111_1111_1111_1111 << plane);
        let turned = [1, 0, 3, 2].map(|plane| planes[plane].reverse_bits());
        let points =
            |planes, mover| Accumulator::default().points(&network, &Sight::new(planes, mover, 9));
        assert_eq!(points(planes, Side::First), points(turned, Side::Second));
        assert_ne!(points(planes, Side::First), points(turned, Side::First));
    }
}
