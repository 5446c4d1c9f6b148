//! Follows one piece through every capture that it can make.

use super::trail::Trail;
use super::{Generator, Movement};
use crate::layout::Geometry;
use crate::moves::Mover;
use crate::rules::{Crowning, Haul};
use crate::{Bits, Layout, Move};

/// The victims so far. They stay on the board, in the way, until the move ends.
#[derive(Clone, Copy)]
struct Chain<B> {
    taken: B,
    /// As [`Haul::kings`].
    kings: u64,
}

/// The captures of the piece on one square.
pub(super) struct Walker<'a, L: Layout, T, const UP: bool> {
    movement: &'a Movement,
    trail: &'a mut T,
    from: u32,
    is_king: bool,
    /// As [`Generator::launch_squares`].
    launches: [L::Bits; 2],
    /// The piece's own square counts as empty, since a capture can come back to it.
    empty: L::Bits,
    enemy: L::Bits,
    kings: L::Bits,
}

impl<'a, L: Layout, T: Trail<L::Bits>, const UP: bool> Walker<'a, L, T, UP> {
    const STEPS: [i32; 4] = Generator::<L, UP>::STEPS;

    #[inline(always)]
    pub(super) fn new(
        generator: &Generator<'a, L, UP>,
        from: u32,
        launches: [L::Bits; 2],
        trail: &'a mut T,
    ) -> Self {
        let piece = L::Bits::only(from);
        Self {
            movement: generator.movement,
            trail,
            launches,
            from,
            is_king: (piece & generator.kings).any(),
            empty: generator.empty | piece,
            enemy: generator.enemy,
            kings: generator.kings,
        }
    }

    #[inline(always)]
    pub(super) fn start(&mut self) {
        let (taken, kings) = (L::Bits::NONE, 0);
        self.go_on(self.from, Chain { taken, kings }, self.is_king);
    }

    /// Makes every next hop from `at`, and says whether there was one.
    #[inline(always)]
    fn go_on(&mut self, at: u32, chain: Chain<L::Bits>, as_king: bool) -> bool {
        if as_king && self.movement.flying_kings {
            return self.fly::<0>(at, chain)
                | self.fly::<1>(at, chain)
                | self.fly::<2>(at, chain)
                | self.fly::<3>(at, chain);
        }
        let victims = self.neighbours_to_jump(at, chain, as_king);
        for victim in (victims & self.trail.prey()).indices() {
            self.land(2 * victim - at, L::Bits::only(victim), chain, as_king);
        }
        victims.any()
    }

    #[inline(always)]
    fn neighbours_to_jump(&self, at: u32, chain: Chain<L::Bits>, as_king: bool) -> L::Bits {
        let victim = |way: usize| {
            let step = Self::STEPS[way];
            L::Bits::only(at).shifted(step) & self.empty.shifted(-step)
        };
        let mut victims = victim(0) | victim(1);
        if as_king || self.movement.men_capture_back {
            victims = victims | victim(2) | victim(3);
        }
        if !as_king && !self.movement.men_take_kings {
            victims = victims & !self.kings;
        }
        victims & (self.enemy ^ chain.taken)
    }

    /// Carries on after a short jump over `victim` to `at`.
    fn land(&mut self, at: u32, victim: L::Bits, chain: Chain<L::Bits>, as_king: bool) {
        let chain = self.take(victim, chain);
        let mover = if as_king {
            self.royal()
        } else {
            Generator::<L, UP>::man_on(at)
        };
        self.trail.enter(victim, at);
        let went_on = match (mover, self.movement.crowning) {
            (Mover::Crowned, Crowning::EndsMove) => false,
            (Mover::Crowned, Crowning::AtOnce) => self.go_on(at, chain, true),
            (Mover::Crowned, Crowning::OnlyAtEnd)
            | (Mover::Man | Mover::Sidling | Mover::King, _) => self.go_on(at, chain, as_king),
        };
        if !went_on || !self.movement.compulsory {
            self.finish(at, mover, chain);
        }
        self.trail.leave();
    }

    /// Makes the flying king's capture from `at` along the diagonal `WAY`, if there is one.
    #[inline(always)]
    fn fly<const WAY: usize>(&mut self, at: u32, chain: Chain<L::Bits>) -> bool {
        let step = Self::STEPS[WAY];
        let run_up = L::ray(at, step, self.empty) | L::Bits::only(at);
        let victim = run_up.shifted(step) & (self.enemy ^ chain.taken) & self.empty.shifted(-step);
        if (victim & self.trail.prey()).any() {
            self.alight::<WAY>(victim, self.take(victim, chain));
        }
        victim.any()
    }

    /// Tries each square beyond `victim`. The king may only stop if it can go on from none.
    fn alight<const WAY: usize>(&mut self, victim: L::Bits, chain: Chain<L::Bits>) {
        let landings = L::ray(victim.first(), Self::STEPS[WAY], self.empty);
        let nearest = victim.shifted(Self::STEPS[WAY]);
        let straight = if T::EVERY_LANDING { landings } else { nearest } & self.launches[WAY % 2];
        let mut went_on = false;
        for at in (straight | landings & self.launches[1 - WAY % 2]).indices() {
            self.trail.enter(victim, at);
            went_on |= self.turn::<WAY>(at, chain);
            went_on |= (straight & L::Bits::only(at)).any() && self.fly::<WAY>(at, chain);
            self.trail.leave();
        }
        if !went_on || !self.movement.compulsory {
            self.stop_on(landings, victim, chain);
        }
    }

    #[inline(always)]
    fn stop_on(&mut self, landings: L::Bits, victim: L::Bits, chain: Chain<L::Bits>) {
        for at in landings.indices() {
            self.trail.enter(victim, at);
            self.finish(at, self.royal(), chain);
            self.trail.leave();
        }
    }

    /// Flies on from `at`, at right angles to `WAY`.
    #[inline(always)]
    fn turn<const WAY: usize>(&mut self, at: u32, chain: Chain<L::Bits>) -> bool {
        if WAY.is_multiple_of(2) {
            self.fly::<1>(at, chain) | self.fly::<3>(at, chain)
        } else {
            self.fly::<0>(at, chain) | self.fly::<2>(at, chain)
        }
    }

    #[inline(always)]
    fn take(&self, victim: L::Bits, chain: Chain<L::Bits>) -> Chain<L::Bits> {
        Chain {
            taken: chain.taken | victim,
            kings: chain.kings << 1 | u64::from((victim & self.kings).any()),
        }
    }

    /// What the piece is if it is a king by now.
    #[inline(always)]
    fn royal(&self) -> Mover {
        if self.is_king {
            Mover::King
        } else {
            Mover::Crowned
        }
    }

    #[inline(always)]
    fn finish(&mut self, at: u32, mover: Mover, chain: Chain<L::Bits>) {
        let haul = Haul {
            pieces: chain.taken.count(),
            by_king: self.is_king,
            kings: chain.kings,
        };
        self.trail
            .finish(Move::new(self.from, at, mover, chain.taken), haul);
    }
}
