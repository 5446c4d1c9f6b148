//! Keeps the captures that the priorities allow.

use super::trail::Trail;
use crate::rules::{Haul, Ranking};
use crate::{Bits, Move};

/// The captures of the highest rank so far.
pub(super) struct Best<'a, B> {
    ranking: &'a Ranking,
    rank: u64,
    longest: u32,
    /// Whether a move is kept once for each order of capture.
    by_path: bool,
    moves: &'a mut Vec<Move<B>>,
}

impl<'a, B: Bits> Best<'a, B> {
    #[inline(always)]
    pub(super) fn new(ranking: &'a Ranking, by_path: bool, moves: &'a mut Vec<Move<B>>) -> Self {
        Self {
            ranking,
            rank: 0,
            longest: 0,
            by_path,
            moves,
        }
    }

    /// Leaves one of each move that has several paths. Such a move has at least `fewest` victims.
    #[inline(always)]
    pub(super) fn merge_paths(self, fewest: u32) {
        if self.longest >= fewest && self.moves.len() > 1 && !self.by_path {
            self.moves.sort_unstable();
            self.moves.dedup();
        }
    }
}

impl<B: Bits> Trail<B> for Best<'_, B> {
    const EVERY_LANDING: bool = false;

    #[inline(always)]
    fn wants_every_path(&self) -> bool {
        self.by_path
    }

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
