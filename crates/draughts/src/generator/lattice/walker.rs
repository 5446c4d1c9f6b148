//! Follows one piece through every capture that it can make.

use super::chart::Lattice;
use super::{union, word};
use crate::generator::trail::Trail;
use crate::moves::Mover;
use crate::rules::Haul;
use crate::{Bits, Move, Position};
use std::collections::BTreeSet;
use std::marker::PhantomData;

/// The captures of one piece after another. `taken` is always the victims so far.
pub(super) struct Walker<'a, V, B, T> {
    position: &'a Position<B>,
    trail: &'a mut T,
    from: u32,
    /// The piece's own square counts as empty, since a capture can come back to it.
    empty: u64,
    enemy: u64,
    /// The victims, the last victim and the way of each long capture that this king has followed.
    followed: Option<BTreeSet<(u64, u64, usize)>>,
    lattice: PhantomData<V>,
}

impl<'a, V: Lattice, B: Bits, T: Trail<B>> Walker<'a, V, B, T> {
    /// From this many victims on, a king's paths can far outnumber its moves.
    const LONG: u32 = 6;

    /// Shows `trail` the captures of `pieces`.
    #[inline(always)]
    pub(super) fn walk(position: &'a Position<B>, pieces: u64, trail: &'a mut T) {
        let empty = V::SQUARES ^ word(position.own | position.enemy);
        let mut walker = Self {
            position,
            trail,
            from: 0,
            empty,
            enemy: word(position.enemy),
            followed: None,
            lattice: PhantomData,
        };
        for from in pieces.indices() {
            (walker.from, walker.empty) = (from, empty | 1 << from);
            walker.start();
        }
    }

    #[inline(always)]
    fn start(&mut self) {
        if word(self.position.kings) >> self.from & 1 == 0 {
            self.hop_on(self.from, 0);
        } else {
            self.followed = None;
            self.fly_on(self.from, 0, u8::MAX);
        }
    }

    #[inline(always)]
    fn open(&self, taken: u64) -> u64 {
        self.empty | if V::LIFTS_VICTIMS { taken } else { 0 }
    }

    /// Makes every next hop of a man from `at`, and says whether there was one.
    #[inline(always)]
    fn hop_on(&mut self, at: u32, taken: u64) -> bool {
        let victims = V::hurdles(at, self.position.side, self.open(taken)) & (self.enemy ^ taken);
        for victim in (victims & word(self.trail.prey())).indices() {
            self.land(2 * victim - at, 1 << victim, taken);
        }
        victims != 0
    }

    /// Carries on after a man's jump over `victim` to `at`.
    fn land(&mut self, at: u32, victim: u64, taken: u64) {
        self.trail.enter(B::narrow(victim.into()), at);
        if !self.hop_on(at, taken | victim) {
            self.finish(at, V::man_on(at, self.position.side), taken | victim);
        }
        self.trail.leave();
    }

    /// Makes a king's every next capture from `at` along `ways`, which has a bit for each, and says
    /// whether there was one.
    #[inline(always)]
    fn fly_on(&mut self, at: u32, taken: u64, ways: u8) -> bool {
        let (open, prey) = (self.open(taken), self.enemy ^ taken);
        let victims = each_way!(way => V::victim(at, way, open, prey));
        let due = union(each_way!(way => u64::from(victims[way] != 0) << way)) & u64::from(ways);
        for way in due.indices().map(|way| way as usize % victims.len()) {
            if victims[way] & word(self.trail.prey()) != 0 && self.is_new(taken, victims[way], way)
            {
                self.alight(way, victims[way], taken | victims[way]);
            }
        }
        due != 0
    }

    #[inline(always)]
    fn is_new(&mut self, taken: u64, victim: u64, way: usize) -> bool {
        let is_cheap = taken.count() < Self::LONG || self.trail.wants_every_path();
        is_cheap
            || self
                .followed
                .get_or_insert_default()
                .insert((taken, victim, way))
    }

    /// Tries each square beyond `victim`. The king may only stop if it can go on from none.
    fn alight(&mut self, way: usize, victim: u64, taken: u64) {
        let landings = V::ray(victim.first(), way, self.open(taken));
        let nearest = victim.first().wrapping_add_signed(V::WAYS[way].step);
        let mut went_on = false;
        for at in landings.indices() {
            // It never turns back, and going straight on from any landing is the same move.
            let is_repeat = at != nearest && !self.trail.wants_every_path();
            self.trail.enter(B::narrow(victim.into()), at);
            went_on |= self.fly_on(at, taken, !(1 << (way ^ 1) | u8::from(is_repeat) << way));
            self.trail.leave();
        }
        if !went_on {
            self.stop_on(landings, victim, taken);
        }
    }

    #[inline(always)]
    fn stop_on(&mut self, landings: u64, victim: u64, taken: u64) {
        for at in landings.indices() {
            self.trail.enter(B::narrow(victim.into()), at);
            self.finish(at, Mover::King, taken);
            self.trail.leave();
        }
    }

    /// The order in which kings are taken counts for nothing here.
    #[inline(always)]
    fn finish(&mut self, at: u32, mover: Mover, taken: u64) {
        let haul = Haul {
            pieces: taken.count(),
            by_king: mover == Mover::King,
            kings: (1 << (taken & word(self.position.kings)).count()) - 1,
        };
        let capture = Move::new(self.from, at, mover, B::narrow(taken.into()));
        self.trail.finish(capture, haul);
    }
}
