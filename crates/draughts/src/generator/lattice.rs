//! The move generator for games that capture along rows and columns: Frisian and Turkish.
//!
//! Both have flying kings and a compulsory greatest capture, and crown a man only where it ends.
//! A [`Lattice`] gives their lines as constants. As on the diagonals, steps and short captures by men
//! are found for all at once. Longer ones grow as [`chains`], and the [`walker`] follows those that
//! involve kings, and gives the paths.

/// `$value` for each of the eight ways, so that every shift is a constant.
macro_rules! each_way {
    ($way:ident => $value:expr) => {
        each_way!(@$way, $value, 0 1 2 3 4 5 6 7)
    };
    (@$way:ident, $value:expr, $($index:literal)*) => {
        [$({
            let $way: usize = $index;
            $value
        }),*]
    };
}

/// `$value` for each of the four axes.
macro_rules! each_axis {
    ($axis:ident => $value:expr) => {
        each_way!(@$axis, $value, 0 1 2 3)
    };
}

mod chains;
mod chart;
mod count;
mod jumps;
mod list;
mod walker;

pub(crate) use chart::{Frisian, Turkish};

use super::Movement;
use crate::{Bits, Move, Position};
use chart::Lattice;
use damson_core::Side;
use std::marker::PhantomData;

/// The moves of one position. Each method is out of line, to leave the diagonals' code as it is.
#[derive(Clone, Copy)]
pub(crate) struct Mesh<'a, V, B> {
    movement: &'a Movement,
    position: &'a Position<B>,
    lattice: PhantomData<V>,
}

/// Runs `$call` on the [`Army`] that is to move, with the processor's best instructions.
macro_rules! muster {
    ($mesh:expr, $($call:tt)*) => {{
        let Mesh { movement, position, .. } = $mesh;
        movement.instructions.run(
            #[inline(always)]
            || match position.side {
                Side::First => Army::<V, B, true>::new(movement, position).$($call)*,
                Side::Second => Army::<V, B, false>::new(movement, position).$($call)*,
            },
        )
    }};
}

impl<'a, V: Lattice, B: Bits> Mesh<'a, V, B> {
    #[inline(always)]
    pub(crate) fn new(movement: &'a Movement, position: &'a Position<B>) -> Self {
        Self {
            movement,
            position,
            lattice: PhantomData,
        }
    }

    #[inline(never)]
    pub(crate) fn can_capture(self) -> bool {
        muster!(self, can_capture())
    }

    /// Replaces the contents of `moves` with the legal moves, once for each order of capture if
    /// `by_path`.
    #[inline(never)]
    pub(crate) fn list(self, by_path: bool, moves: &mut Vec<Move<B>>) {
        self.captures(by_path, moves);
        if moves.is_empty() {
            muster!(self, each_step(|step| moves.push(step)));
        }
    }

    /// As [`Mesh::list`], for the moves that capture.
    #[inline(never)]
    pub(crate) fn captures(self, by_path: bool, moves: &mut Vec<Move<B>>) {
        muster!(self, captures(by_path, moves));
    }

    /// The length that [`Mesh::list`] would give.
    #[inline(never)]
    pub(crate) fn count(self, scratch: &mut Vec<Move<B>>) -> u64 {
        muster!(self, count(scratch)).into()
    }

    /// The number of ways to play a move and a reply.
    #[inline(never)]
    pub(crate) fn count_replies(self, scratch: &mut [Vec<Move<B>>; 2]) -> u64 {
        muster!(self, count_replies(scratch))
    }

    /// Visits every finished capture of `prey` by `pieces` along each of its paths, before any
    /// priority is applied.
    pub(crate) fn each_route(self, pieces: B, prey: B, visit: &mut dyn FnMut(&super::Route<B>)) {
        let (trail, pieces) = (&mut super::trail::Recorder::new(prey, visit), word(pieces));
        walker::Walker::<V, _, _>::walk(self.position, pieces & word(self.position.own), trail);
    }
}

/// The side to move. `UP` is whether it is the first mover.
#[derive(Clone, Copy)]
struct Army<'a, V, B, const UP: bool> {
    movement: &'a Movement,
    position: Position<B>,
    men: u64,
    kings: u64,
    enemy: u64,
    empty: u64,
    lattice: PhantomData<V>,
}

impl<'a, V: Lattice, B: Bits, const UP: bool> Army<'a, V, B, UP> {
    const SIDE: Side = if UP { Side::First } else { Side::Second };

    #[inline(always)]
    fn new(movement: &'a Movement, position: &Position<B>) -> Self {
        let own = word(position.own);
        let enemy = word(position.enemy);
        let kings = word(position.kings);
        Self {
            movement,
            position: *position,
            men: own & !kings,
            kings: own & kings,
            enemy,
            empty: V::SQUARES ^ own ^ enemy,
            lattice: PhantomData,
        }
    }

    /// For each way, the squares from which a man could jump a neighbour onto `open` squares.
    #[inline(always)]
    fn bases(&self, open: u64) -> [u64; 8] {
        each_way!(way => match V::may_jump(way, Self::SIDE) {
            true => V::WAYS[way].before(V::WAYS[way].before(open) & self.enemy),
            false => 0,
        })
    }

    /// Whether the moves may differ from those of a board with men only.
    #[inline(always)]
    fn kings_matter(&self) -> bool {
        self.kings != 0 || V::HEEDS_KINGS && self.position.kings.any()
    }

    #[inline(always)]
    fn can_capture(&self) -> bool {
        union(self.bases(self.empty)) & self.men != 0 || self.can_kings_capture()
    }

    #[inline(always)]
    fn can_kings_capture(&self) -> bool {
        let sees = |king| union(each_way!(way => V::victim(king, way, self.empty, self.enemy)));
        self.kings.indices().any(|king| sees(king) != 0)
    }
}

/// No lattice has more than 64 bits.
#[inline(always)]
fn word(set: impl Bits) -> u64 {
    set.into() as u64
}

#[inline(always)]
fn union(sets: [u64; 8]) -> u64 {
    (sets[0] | sets[1]) | (sets[2] | sets[3]) | (sets[4] | sets[5]) | (sets[6] | sets[7])
}

#[inline(always)]
fn total(sets: [u64; 8]) -> u32 {
    let [a, b, c, d, e, f, g, h] = each_way!(way => sets[way].count_ones());
    (a + b) + (c + d) + (e + f) + (g + h)
}
