//! Finds the first two jumps of all men at once.
//!
//! It works from the victims, with a lane of a vector for each axis: a way and its opposite. A
//! victim of a first jump has a man on one side and an empty square on the other. One of a second
//! jump is a *bridge*, with an empty square on both.

use super::chart::Lattice;
use crate::Bits;
use damson_core::Side;
use std::marker::PhantomData;
use wide::u64x4;

/// The short captures of one position.
pub(super) struct Jumps<V> {
    men: u64,
    victims: u64x4,
    bridges: u64x4,
    landings: u64,
    /// The landings from which a bridge can be jumped.
    halfway: u64,
    lattice: PhantomData<V>,
}

impl<V: Lattice> Jumps<V> {
    const STEPS: u64x4 = u64x4::from_array(each_axis!(axis => V::WAYS[2 * axis + 1].step as u64));
    /// The squares that have a neighbour on both sides, as far as shifts do not show it.
    const INNER: u64x4 = u64x4::from_array(
        each_axis!(axis => V::WAYS[2 * axis].exits & V::WAYS[2 * axis + 1].exits),
    );

    #[inline(always)]
    pub(super) fn new(men: u64, enemy: u64, empty: u64, side: Side) -> Self {
        let prey = u64x4::splat(enemy) & Self::INNER;
        let open = Self::around(u64x4::splat(empty));
        let (falls, rises) = (Self::lanes(0, side), Self::lanes(1, side));
        let [above, below] = Self::around(u64x4::splat(men));
        let victims = prey & (below & open[0] & falls | above & open[1] & rises);
        let bridges = prey & open[0] & open[1];
        let landings = union(Self::beside(victims)) & empty;
        Self {
            men,
            victims,
            bridges,
            landings,
            halfway: landings & union(Self::beside(bridges)),
            lattice: PhantomData,
        }
    }

    /// The axes along whose first or second `way` a man of `side` may jump.
    #[inline(always)]
    fn lanes(way: usize, side: Side) -> u64x4 {
        let lane = |axis: usize| u64::MAX * u64::from(V::may_jump(2 * axis + way, side));
        u64x4::from_array(each_axis!(axis => lane(axis)))
    }

    /// The squares one step higher than `sets` along each axis, and those one step lower.
    #[inline(always)]
    fn around(sets: u64x4) -> [u64x4; 2] {
        [sets << Self::STEPS, sets >> Self::STEPS]
    }

    #[inline(always)]
    fn beside(sets: u64x4) -> u64x4 {
        let [higher, lower] = Self::around(sets);
        higher | lower
    }

    /// The number of first jumps.
    #[inline(always)]
    pub(super) fn count(&self) -> u32 {
        total(self.victims)
    }

    /// Whether one of them may go on. Where men cannot jump back, it errs on the side of yes.
    #[inline(always)]
    pub(super) fn go_on(&self) -> bool {
        self.halfway != 0
    }

    /// The victims of the first jumps that may go on.
    #[inline(always)]
    fn hopeful(&self) -> u64x4 {
        match V::MEN_JUMP_BACK {
            true => self.victims & Self::beside(u64x4::splat(self.halfway)),
            false => self.victims,
        }
    }

    /// The men whose captures may be the greatest, when some may go on.
    #[inline(always)]
    pub(super) fn chain_starts(&self) -> u64 {
        union(Self::beside(self.hopeful())) & self.men
    }

    /// The number of double jumps, if none can go on and no two meet halfway.
    #[inline(always)]
    pub(super) fn count_doubles(&self) -> Option<u32> {
        let [rising, falling] = Self::around(u64x4::splat(self.halfway));
        let (rising, falling) = (rising & self.bridges, falling & self.bridges);
        let ends = union(rising << Self::STEPS | falling >> Self::STEPS);
        // A third jump is over a second bridge, or back to a man's square from some landing.
        let is_over = ends & (self.landings | self.between_bridges()) == 0;
        let is_simple =
            V::MEN_JUMP_BACK & is_over & (total(self.hopeful()) == self.halfway.count());
        is_simple.then_some(total(rising | falling))
    }

    /// The squares from which two bridges or more can be jumped.
    #[inline(always)]
    fn between_bridges(&self) -> u64 {
        let [higher, lower] = Self::around(self.bridges);
        let [a, b, c, d] = (higher | lower).to_array();
        union(higher & lower) | a & b | c & d | (a | b) & (c | d)
    }
}

#[inline(always)]
fn union(sets: u64x4) -> u64 {
    let [a, b, c, d] = sets.to_array();
    (a | b) | (c | d)
}

#[inline(always)]
fn total(sets: u64x4) -> u32 {
    let [a, b, c, d] = sets.to_array();
    (a.count() + b.count()) + (c.count() + d.count())
}
