//! Makes the moves.

use super::best::Best;
use super::jumps::Jumps;
use super::trail::{Recorder, Route, Trail};
use super::walker::Walker;
use super::{Generator, union};
use crate::layout::Geometry;
use crate::moves::Mover;
use crate::{Bits, Layout, Move};

impl<L: Layout, const UP: bool> Generator<'_, L, UP> {
    /// Two paths can only make one move by going round a ring, which takes this many victims.
    const SMALLEST_RING: u32 = 4;

    /// Replaces the contents of `moves` with the legal moves, once for each order of capture if
    /// `by_path`.
    #[inline(always)]
    pub(crate) fn list(&self, by_path: bool, moves: &mut Vec<Move<L::Bits>>) {
        self.captures(by_path, moves);
        if moves.is_empty() || !self.movement.compulsory {
            self.each_step(
                #[inline(always)]
                |step| moves.push(step),
            );
        }
    }

    /// As [`Generator::list`], for the moves that capture.
    #[inline(always)]
    pub(crate) fn captures(&self, by_path: bool, moves: &mut Vec<Move<L::Bits>>) {
        moves.clear();
        let jumps = self.jumps();
        if jumps.tangled {
            self.walk_best(jumps.all, by_path, moves);
        } else {
            self.each_jump(
                &jumps,
                #[inline(always)]
                |jump| moves.push(jump),
            );
        }
    }

    /// Visits every finished capture of `prey` by `pieces` along each of its paths, before any
    /// priority is applied.
    pub(crate) fn each_route(
        &self,
        pieces: L::Bits,
        prey: L::Bits,
        visit: &mut dyn FnMut(&Route<L::Bits>),
    ) {
        self.walk(pieces & self.own, &mut Recorder::new(prey, visit));
    }

    #[inline(always)]
    pub(super) fn each_step(&self, mut visit: impl FnMut(Move<L::Bits>)) {
        self.each_man_step(Self::STEPS[0], &mut visit);
        self.each_man_step(Self::STEPS[1], &mut visit);
        for from in (self.own & self.kings).indices() {
            for to in self.king_targets(from).indices() {
                visit(Move::new(from, to, Mover::King, L::Bits::NONE));
            }
        }
    }

    #[inline(always)]
    fn each_man_step(&self, step: i32, visit: &mut impl FnMut(Move<L::Bits>)) {
        for from in (self.empty.shifted(-step) & self.own & !self.kings).indices() {
            let to = from.wrapping_add_signed(step);
            visit(Move::new(from, to, Self::man_on(to), L::Bits::NONE));
        }
    }

    #[inline(always)]
    fn king_targets(&self, from: u32) -> L::Bits {
        if self.movement.flying_kings {
            union(each!(way => L::ray(from, Self::STEPS[way], self.empty)))
        } else {
            union(each!(way => L::Bits::only(from).shifted(Self::STEPS[way]))) & self.empty
        }
    }

    /// Visits the captures of `jumps`, which must not be tangled.
    #[inline(always)]
    pub(super) fn each_jump(&self, jumps: &Jumps<L::Bits>, mut visit: impl FnMut(Move<L::Bits>)) {
        for from in jumps.all.indices() {
            let piece = L::Bits::only(from);
            let victims = each!(way => (jumps.jumpers[way] & piece).shifted(Self::STEPS[way]));
            for victim in union(victims).indices() {
                let (to, is_king) = (2 * victim - from, (piece & self.kings).any());
                let mover = if is_king {
                    Mover::King
                } else {
                    Self::man_on(to)
                };
                visit(Move::new(from, to, mover, L::Bits::only(victim)));
            }
        }
    }

    /// Adds the legal captures of `pieces` to `moves`, which must be empty.
    #[inline(never)]
    pub(super) fn walk_best(self, pieces: L::Bits, by_path: bool, moves: &mut Vec<Move<L::Bits>>) {
        let mut best = Best::new(&self.movement.ranking, by_path, moves);
        self.walk(pieces, &mut best);
        best.merge_paths(Self::SMALLEST_RING);
    }

    #[inline(always)]
    fn walk(&self, mut pieces: L::Bits, trail: &mut impl Trail<L::Bits>) {
        let mut launches = [!L::Bits::NONE; 2];
        if self.movement.flying_kings && (pieces & self.kings).any() {
            launches = self.launch_squares(pieces);
            pieces = pieces & (launches[0] | launches[1]);
        }
        for from in pieces.indices() {
            Walker::new(self, from, launches, trail).start();
        }
    }
}
