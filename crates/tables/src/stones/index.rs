//! Numbers the placings of some forces.

use super::force::Forces;
use super::placing::Placing;
use crate::subsets::Subsets;
use damson_draughts::Bits;

/// One set of a placing that is not empty.
struct Digit {
    set: usize,
    /// Its places among the squares that the earlier sets leave free.
    places: Subsets<u64>,
}

/// A number for each placing, with none left out.
pub(super) struct Index(Vec<Digit>);

impl Index {
    pub(super) fn new(forces: Forces, squares: usize) -> Self {
        let mut free: Vec<u32> = (0..squares as u32).collect();
        let sets = forces.0.into_iter().enumerate();
        let digit = |(set, count)| {
            let places = Subsets::new(&free, count);
            free.truncate(free.len() - count);
            Digit { set, places }
        };
        Self(sets.filter(|(_, count)| *count > 0).map(digit).collect())
    }

    #[inline]
    pub(super) fn rank(&self, placing: &Placing) -> usize {
        let (mut rank, mut taken) = (0, 0_u64);
        for digit in &self.0 {
            let set = placing.0[digit.set];
            let among_free = |bit: u32| bit - (taken & !(u64::MAX << bit)).count();
            let own = digit.places.rank_of_bits(set.indices().map(among_free));
            rank = rank * digit.places.sets().len() + own;
            taken |= set;
        }
        rank
    }

    #[inline]
    pub(super) fn placing(&self, mut rank: u32) -> Placing {
        let (mut placing, mut taken) = (Placing::default(), 0_u64);
        for digit in self.0.iter().rev() {
            let sets = digit.places.sets();
            placing.0[digit.set] = sets[(rank % sets.len() as u32) as usize];
            rank /= sets.len() as u32;
        }
        for set in &mut placing.0 {
            // Adding the bits from `bit` upward to themselves opens a gap for a taken square.
            let skip = |set: u64, bit| set + (set & u64::MAX << bit);
            *set = taken.indices().fold(*set, skip);
            taken |= *set;
        }
        placing
    }
}
