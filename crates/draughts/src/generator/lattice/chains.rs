//! The greatest captures of men, where kings do not matter.
//!
//! All the captures grow by one hop at a time, in the list itself, and the last to grow are the
//! greatest. So none is ranked, and there is no recursion for the processor to mispredict.

use super::chart::Lattice;
use super::{Army, word};
use crate::moves::Mover;
use crate::{Bits, Move};

impl<V: Lattice, B: Bits, const UP: bool> Army<'_, V, B, UP> {
    /// Replaces the contents of `moves` with the captures of `men`, which must all have one, and
    /// their beginnings. Returns the index at which the greatest start, one for each path.
    #[inline(always)]
    pub(super) fn grow_chains(&self, men: u64, moves: &mut Vec<Move<B>>) -> usize {
        moves.clear();
        for from in men.indices() {
            self.hop_on(Move::new(from, from, Mover::Man, B::NONE), moves);
        }
        let mut longest = 0..moves.len();
        loop {
            for index in longest.clone() {
                self.hop_on(moves[index], moves);
            }
            if moves.len() == longest.end {
                return longest.start;
            }
            longest = longest.end..moves.len();
        }
    }

    /// Adds each way to make `chain` a hop longer.
    #[inline(always)]
    fn hop_on(&self, chain: Move<B>, moves: &mut Vec<Move<B>>) {
        let (from, at, taken) = (chain.from(), chain.to(), word(chain.taken));
        let open = self.empty | 1 << from | if V::LIFTS_VICTIMS { taken } else { 0 };
        for victim in (V::hurdles(at, Self::SIDE, open) & (self.enemy ^ taken)).indices() {
            let (to, taken) = (2 * victim - at, chain.taken | B::only(victim));
            moves.push(Move::new(from, to, V::man_on(to, Self::SIDE), taken));
        }
    }
}

/// Leaves each of `moves` from the index `first` on once.
#[inline(always)]
pub(super) fn merge_paths<B: Bits>(moves: &mut Vec<Move<B>>, first: usize) {
    let mut kept = 0;
    for index in first..moves.len() {
        let chosen = moves[index];
        let is_new = !moves[..kept].contains(&chosen);
        moves[kept] = chosen;
        kept += usize::from(is_new);
    }
    moves.truncate(kept);
}
