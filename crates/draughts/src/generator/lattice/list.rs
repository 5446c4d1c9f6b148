//! Makes the moves.

use super::chains::merge_paths;
use super::chart::Lattice;
use super::walker::Walker;
use super::{Army, union, word};
use crate::generator::best::Best;
use crate::moves::Mover;
use crate::{Bits, Move};

impl<V: Lattice, B: Bits, const UP: bool> Army<'_, V, B, UP> {
    /// With so many lines, two victims can already be taken in two ways.
    const SMALLEST_RING: u32 = 2;

    /// Replaces the contents of `moves` with the legal captures.
    #[inline(always)]
    pub(super) fn captures(&self, by_path: bool, moves: &mut Vec<Move<B>>) {
        moves.clear();
        let pieces = union(self.bases(self.empty)) & self.men | self.kings;
        if pieces != 0 && !by_path && !self.kings_matter() {
            let first = self.grow_chains(pieces, moves);
            merge_paths(moves, first);
        } else if pieces != 0 {
            let mut best = Best::new(&self.movement.ranking, by_path, moves);
            Walker::<V, _, _>::walk(&self.position, pieces, &mut best);
            best.merge_paths(Self::SMALLEST_RING);
        }
    }

    #[inline(always)]
    pub(super) fn each_step(&self, mut visit: impl FnMut(Move<B>)) {
        let steppers = self.steppers();
        each_way!(way => for from in steppers[way].indices() {
            let to = from.wrapping_add_signed(V::WAYS[way].step);
            let mover = match V::WAYS[way].is_level() {
                true => Mover::Sidling,
                false => V::man_on(to, Self::SIDE),
            };
            visit(Move::new(from, to, mover, B::NONE));
        });
        for from in self.fresh_kings().indices() {
            for to in self.flights(from).indices() {
                visit(Move::new(from, to, Mover::King, B::NONE));
            }
        }
    }

    /// For each way, the men that can step along it.
    #[inline(always)]
    pub(super) fn steppers(&self) -> [u64; 8] {
        each_way!(way => match V::WAYS[way].is_walked && !V::WAYS[way].is_backward(Self::SIDE) {
            true => V::WAYS[way].before(self.empty) & self.men,
            false => 0,
        })
    }

    /// The kings that may step.
    #[inline(always)]
    pub(super) fn fresh_kings(&self) -> u64 {
        self.kings & !word(self.position.streaks[0].spent::<B>())
    }

    /// The squares that a king can step to.
    #[inline(always)]
    pub(super) fn flights(&self, from: u32) -> u64 {
        union(each_way!(way => match V::WAYS[way].is_walked {
            true => V::ray(from, way, self.empty),
            false => 0,
        }))
    }
}
