//! Numbers the ways to put like pieces on squares.

use damson_draughts::Bits;

type Shares = [u32; u128::BITS as usize];

/// Every set of so many of some squares, in the order of the combinatorial number system.
pub(crate) struct Subsets<B> {
    sets: Vec<B>,
    /// What the lowest square of a set adds to its rank, then the next, by bit.
    shares: Vec<Shares>,
}

impl<B: Bits> Subsets<B> {
    /// The sets of `size` of `squares`, which are bits in rising or in falling order. Two lists
    /// that are each other's image give a set and its image the same rank.
    pub(crate) fn new(squares: &[u32], size: usize) -> Self {
        let mut shares = vec![[0; u128::BITS as usize]; size];
        let mut sets = vec![B::NONE];
        for (smaller, share) in shares.iter_mut().enumerate() {
            let mut larger = Vec::new();
            for (place, square) in squares.iter().enumerate() {
                share[*square as usize] = larger.len() as u32;
                let earlier = &sets[..choose(place, smaller)];
                larger.extend(earlier.iter().map(|set| *set | B::only(*square)));
            }
            sets = larger;
        }
        if squares.first() > squares.last() {
            shares.reverse();
        }
        Self { sets, shares }
    }

    /// Every set, by rank.
    #[inline]
    pub(crate) fn sets(&self) -> &[B] {
        &self.sets
    }

    /// The place of `set`, which must be one of them.
    #[inline]
    pub(crate) fn rank(&self, set: B) -> usize {
        self.rank_of_bits(set.indices())
    }

    /// As [`Subsets::rank`], for the set that has `bits`, lowest first.
    #[inline]
    pub(crate) fn rank_of_bits(&self, bits: impl Iterator<Item = u32>) -> usize {
        let shares = self.shares.iter().zip(bits);
        let share = |(share, bit): (&Shares, u32)| share[(bit % u128::BITS) as usize];
        shares.map(share).sum::<u32>() as usize
    }
}

/// The number of ways to pick `some` of `all`. It saturates.
pub(crate) fn choose(all: usize, some: usize) -> usize {
    let next = |ways: usize, picked| {
        let orders = ways.checked_mul(all.saturating_sub(picked))?;
        Some(orders / (picked + 1))
    };
    (0..some).try_fold(1, next).unwrap_or(usize::MAX)
}
