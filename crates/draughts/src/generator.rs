//! The one move generator for the diagonals.
//!
//! Steps and single jumps are found for all pieces at once, by shifting bitboards. Only when a
//! capture may go on does the [`walker`] follow it, piece by piece. Games that also use rows and
//! columns have the [`lattice`], so that they cost the others nothing.

/// `$value` for each of the four directions. The compiler does not always inline `array::map`,
/// and then no shift is a constant.
macro_rules! each {
    ($way:ident => $value:expr) => {
        [each!(@0, $way, $value), each!(@1, $way, $value), each!(@2, $way, $value), each!(@3, $way, $value)]
    };
    (@$index:literal, $way:ident, $value:expr) => {{
        let $way: usize = $index;
        $value
    }};
}

mod best;
mod count;
mod jumps;
mod lattice;
mod list;
mod movement;
mod trail;
mod walker;

pub(crate) use lattice::{Frisian, Mesh, Turkish};
pub(crate) use movement::Movement;
pub(crate) use trail::Route;

use crate::layout::Geometry;
use crate::moves::Mover;
use crate::{Bits, Layout, Position};
use damson_core::Side;

/// The moves of one position. `UP` is whether the first mover is to move, which makes every shift
/// a constant.
#[derive(Clone, Copy)]
pub(crate) struct Generator<'a, L: Layout, const UP: bool> {
    movement: &'a Movement,
    own: L::Bits,
    enemy: L::Bits,
    kings: L::Bits,
    empty: L::Bits,
}

/// Runs `$call` on the generator for the rules and for the side to move in `$position`. The test of
/// the board's size keeps a lattice out of the code of other boards.
macro_rules! generate {
    ($layout:ty, $movement:expr, $position:expr, $($call:tt)*) => {{
        use damson_core::Side::{First, Second};
        use $crate::generator::{Frisian, Generator, Mesh, Turkish};
        use $crate::rules::Lines;
        let (movement, position) = ($movement, $position);
        if const { <$layout>::SIDE == Frisian::SIDE } && movement.lines == Lines::Frisian {
            Mesh::<Frisian, _>::new(movement, position).$($call)*
        } else if const { <$layout>::SIDE == Turkish::SIDE } && movement.lines == Lines::Turkish {
            Mesh::<Turkish, _>::new(movement, position).$($call)*
        } else {
            match position.side {
                First => Generator::<$layout, true>::new(movement, position).$($call)*,
                Second => Generator::<$layout, false>::new(movement, position).$($call)*,
            }
        }
    }};
}
pub(crate) use generate;

impl<'a, L: Layout, const UP: bool> Generator<'a, L, UP> {
    const SIDE: Side = if UP { Side::First } else { Side::Second };
    const FORWARD: i32 = if UP { -1 } else { 1 };
    /// The two steps forward, then the two back. Those two places apart are opposite.
    const STEPS: [i32; 4] = [
        Self::FORWARD * L::SHORT,
        Self::FORWARD * L::LONG,
        -Self::FORWARD * L::SHORT,
        -Self::FORWARD * L::LONG,
    ];

    #[inline(always)]
    pub(crate) fn new(movement: &'a Movement, position: &Position<L::Bits>) -> Self {
        Self::of(movement, position.own, position.enemy, position.kings)
    }

    #[inline(always)]
    fn of(movement: &'a Movement, own: L::Bits, enemy: L::Bits, kings: L::Bits) -> Self {
        Self {
            movement,
            own,
            enemy,
            kings,
            empty: L::Bits::narrow(L::ALL) ^ own ^ enemy,
        }
    }

    /// What a man is when its move ends on `to`.
    #[inline(always)]
    fn man_on(to: u32) -> Mover {
        let crowned = (L::Bits::only(to) & L::far_row(Self::SIDE)).any();
        if crowned { Mover::Crowned } else { Mover::Man }
    }
}

#[inline(always)]
fn union<B: Bits>(sets: [B; 4]) -> B {
    sets[0] | sets[1] | sets[2] | sets[3]
}

#[inline(always)]
fn total<B: Bits>(sets: [B; 4]) -> u32 {
    sets[0].count() + sets[1].count() + sets[2].count() + sets[3].count()
}
