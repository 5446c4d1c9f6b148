//! Counts the moves, mostly without making them.

use super::chains::merge_paths;
use super::chart::Lattice;
use super::jumps::Jumps;
use super::{Army, total};
use crate::{Bits, Move};
use std::hint::select_unpredictable;

impl<V: Lattice, B: Bits, const UP: bool> Army<'_, V, B, UP> {
    /// The number of ways to play a move and a reply.
    #[inline(always)]
    pub(super) fn count_replies(&self, [captures, scratch]: &mut [Vec<Move<B>>; 2]) -> u64 {
        let mut sum = 0;
        self.captures(false, captures);
        for capture in &*captures {
            sum += self.replies_to(*capture, scratch);
        }
        if captures.is_empty() {
            self.each_step(
                #[inline(always)]
                |step| sum += self.replies_to(step, scratch),
            );
        }
        sum
    }

    #[inline(always)]
    fn replies_to(&self, chosen: Move<B>, scratch: &mut Vec<Move<B>>) -> u64 {
        let after = match V::HEEDS_KINGS && self.position.kings.any() {
            true => self.position.after_counting(chosen),
            false => self.position.after(chosen),
        };
        u64::from(match UP {
            true => Army::<V, B, false>::new(self.movement, &after).count(scratch),
            false => Army::<V, B, true>::new(self.movement, &after).count(scratch),
        })
    }

    /// Counts in line when only men and short captures are involved, which is most of the time.
    #[inline(always)]
    pub(super) fn count(&self, scratch: &mut Vec<Move<B>>) -> u32 {
        if self.kings_matter() {
            return self.apart(scratch, Self::count_with_kings);
        }
        let jumps = Jumps::<V>::new(self.men, self.enemy, self.empty, Self::SIDE);
        if jumps.go_on() {
            let doubles = jumps.count_doubles();
            return doubles.unwrap_or_else(|| {
                self.apart((scratch, jumps.chain_starts()), Self::count_chains)
            });
        }
        let singles = jumps.count();
        select_unpredictable(singles > 0, singles, total(self.steppers()))
    }

    /// Does `count` out of line, with the processor's best instructions.
    #[inline(always)]
    fn apart<S>(&self, scratch: S, count: impl FnOnce(&Self, S) -> u32) -> u32 {
        let position = self.position;
        self.movement.instructions.call(
            (self.movement, &position, scratch, (), ()),
            #[inline(always)]
            |movement, position, scratch, (), ()| count(&Self::new(movement, position), scratch),
        )
    }

    #[inline(always)]
    fn count_with_kings(&self, scratch: &mut Vec<Move<B>>) -> u32 {
        self.captures(false, scratch);
        if !scratch.is_empty() {
            return scratch.len() as u32;
        }
        let kings = self.fresh_kings().indices();
        let flights = kings.map(|king| self.flights(king).count());
        total(self.steppers()) + flights.sum::<u32>()
    }

    /// Counts the greatest captures of `men`.
    #[inline(always)]
    fn count_chains(&self, (scratch, men): (&mut Vec<Move<B>>, u64)) -> u32 {
        let greatest = self.grow_chains(men, scratch);
        merge_paths(scratch, greatest);
        scratch.len() as u32
    }
}
