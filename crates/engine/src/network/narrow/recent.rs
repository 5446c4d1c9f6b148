//! The sums of the last few positions.

use super::block::Blocks;
use crate::network::Sight;
use damson_core::Side;

/// A position, and both sides' sums for it with their bias.
#[derive(Clone, Copy)]
pub(super) struct Summed {
    pub(super) sums: [Blocks; 2],
    pub(super) sight: Sight,
}

/// In a search, the nearest of these is about two thirds as far away as the last.
pub(super) struct Recent {
    positions: [Summed; Self::LENGTH],
    /// Each one's planes in a single word, which is enough to tell how near it is.
    sketches: [u64; Self::LENGTH],
    oldest: usize,
}

impl Recent {
    /// More would push the weights out of a core's first cache.
    const LENGTH: usize = 8;
    /// The bits between two planes in a sketch.
    const STAGGER: u32 = u64::BITS / Sight::PLANES as u32;

    /// They all start as the empty board.
    pub(super) fn new(bias: Blocks) -> Self {
        let empty = Summed {
            sums: [bias; 2],
            sight: Sight::new([0; _], Side::First, 0),
        };
        Self {
            positions: [empty; _],
            sketches: [0; _],
            oldest: 0,
        }
    }

    /// Puts `sight` in the place of the oldest. Returns the nearest of the others, and that place,
    /// whose sums the caller must work out.
    #[inline(always)]
    pub(super) fn admit(&mut self, sight: &Sight) -> (&Summed, &mut Summed) {
        let add = |sketch: u64, plane: &u64| sketch.rotate_left(Self::STAGGER) ^ plane;
        let (sketch, place) = (sight.planes.iter().fold(0, add), self.oldest);
        let nearest = self.nearest(sketch);
        (self.sketches[place], self.positions[place].sight) = (sketch, *sight);
        self.oldest = (place + 1) % Self::LENGTH;
        let both = self.positions.get_disjoint_mut([nearest, place]);
        let [nearest, fresh] = both.expect("the oldest is never the nearest");
        (nearest, fresh)
    }

    /// The place of the nearest to `sketch`, apart from the oldest. It takes no branch.
    #[inline(always)]
    fn nearest(&self, sketch: u64) -> usize {
        let rank = |newness: usize| {
            let place = (self.oldest + newness) % Self::LENGTH;
            (sketch ^ self.sketches[place]).count_ones() as usize * Self::LENGTH + place
        };
        (1..Self::LENGTH).map(rank).fold(usize::MAX, usize::min) % Self::LENGTH
    }
}
