//! Keeps the captures that the priorities allow.

use super::trail::Trail;
use crate::rules::{Haul, Ranking};
use crate::{Bits, Move};

/// The captures of the highest rank so far.
pub(super) struct Best<'a, B> {
    ranking: &'a Ranking,
    rank: u64,
    longest: u32,
    moves: &'a mut Vec<Move<B>>,
}

impl<'a, B: Bits> Best<'a, B> {
    /// Two paths can only make one move by going round a ring, which takes this many victims.
    const SMALLEST_RING: u32 = 4;

    #[inline(always)]
    pub(super) fn new(ranking: &'a Ranking, moves: &'a mut Vec<Move<B>>) -> Self {
        Self {
            ranking,
            rank: 0,
            longest: 0,
            moves,
        }
    }

    /// Leaves one of each move that has several paths.
    #[inline(always)]
    pub(super) fn merge_paths(self) {
        if self.longest >= Self::SMALLEST_RING && self.moves.len() > 1 {
            self.moves.sort_unstable();
            self.moves.dedup();
        }
    }
}

impl<B: Bits> Trail<B> for Best<'_, B> {
    const EVERY_LANDING: bool = false;

    #[inline(always)]
    fn finish(&mut self, capture: Move<B>, haul: Haul) {
        let rank = self.ranking.rank(haul);
        if rank < self.rank {
            return;
        }
        if rank > self.rank {
            self.moves.clear();
        }
        self.rank = rank;
        self.longest = self.longest.max(haul.pieces);
        self.moves.push(capture);
    }
}
