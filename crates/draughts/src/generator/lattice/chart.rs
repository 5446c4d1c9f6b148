//! The squares and lines of each lattice.

use super::union;
use crate::bits::sealed::Word;
use crate::layout::Geometry;
use crate::moves::Mover;
use crate::{Bits, Board8, Board10, Layout};
use damson_core::Side;

/// One direction of play.
#[derive(Clone, Copy)]
pub(crate) struct Way {
    /// What a step adds to a bit's index.
    pub(super) step: i32,
    /// The squares from which a step does not wrap round to another row.
    pub(super) exits: u64,
    /// Whether pieces step this way, as well as capture.
    pub(super) is_walked: bool,
}

impl Way {
    /// Fills the list of a lattice that has fewer than eight.
    const NONE: Self = Self::new(1, 0, false);

    const fn new(step: i32, exits: u64, is_walked: bool) -> Self {
        Self {
            step,
            exits,
            is_walked,
        }
    }

    /// The squares from which a step leads to `set`.
    #[inline(always)]
    pub(super) fn before(self, set: u64) -> u64 {
        set.shifted(-self.step) & self.exits
    }

    #[inline(always)]
    pub(super) const fn is_level(self) -> bool {
        self.step.abs() == 1
    }

    /// The first mover's men move to lower bits.
    #[inline(always)]
    pub(super) const fn is_backward(self, side: Side) -> bool {
        !self.is_level() && (self.step > 0) == matches!(side, Side::First)
    }

    /// The `squares` that lie this way from the bit `from`, at most `reach` of them.
    const fn ray(self, from: usize, squares: u64, reach: usize) -> u64 {
        let to = from.wrapping_add_signed(self.step as isize);
        if reach == 0 || self.exits >> from & 1 == 0 || to >= Chart::BITS || squares >> to & 1 == 0
        {
            return 0;
        }
        1 << to | self.ray(to, squares, reach - 1)
    }
}

/// What is looked up by square.
pub(crate) struct Chart {
    /// By way, the squares up to the edge.
    rays: [[u64; 8]; Self::BITS],
    /// By side, the neighbours that a man could jump.
    hurdles: [[u64; 2]; Self::BITS],
}

impl Chart {
    const BITS: usize = u64::BITS as usize;

    const fn new(ways: [Way; 8], squares: u64, men_jump_back: bool) -> Self {
        let (mut rays, mut hurdles) = ([[0; 8]; Self::BITS], [[0; 2]; Self::BITS]);
        let mut cell = 0;
        while cell < Self::BITS * ways.len() {
            let (from, way) = (cell / ways.len(), ways[cell % ways.len()]);
            let ray = way.ray(from, squares, Self::BITS);
            rays[from][cell % ways.len()] = ray;
            let next = way.ray(from, squares, (ray.count_ones() > 1) as usize);
            hurdles[from][0] |= next * (men_jump_back || !way.is_backward(Side::First)) as u64;
            hurdles[from][1] |= next * (men_jump_back || !way.is_backward(Side::Second)) as u64;
            cell += 1;
        }
        Self { rays, hurdles }
    }
}

/// A board with its lines, fixed at compile time.
pub(crate) trait Lattice: Copy {
    const SQUARES: u64;
    /// The row on which each side's men are crowned.
    const FAR_ROWS: [u64; 2];
    /// Each that goes to lower bits is followed by its opposite.
    const WAYS: [Way; 8];
    const MEN_JUMP_BACK: bool;
    /// Whether a victim leaves the board as it is jumped.
    const LIFTS_VICTIMS: bool;
    /// Whether a king's steps are limited, and a king counts for more than a man in a capture.
    const HEEDS_KINGS: bool;
    const CHART: &'static Chart = &Chart::new(Self::WAYS, Self::SQUARES, Self::MEN_JUMP_BACK);

    #[inline(always)]
    fn may_jump(way: usize, side: Side) -> bool {
        Self::MEN_JUMP_BACK || !Self::WAYS[way].is_backward(side)
    }

    /// What a man of `side` is when a move forward or a capture ends on `to`.
    #[inline(always)]
    fn man_on(to: u32, side: Side) -> Mover {
        let crowned = Self::FAR_ROWS[side.index()] >> to & 1 == 1;
        if crowned { Mover::Crowned } else { Mover::Man }
    }

    /// The neighbours that a man of `side` on `at` could jump, onto an `open` square.
    #[inline(always)]
    fn hurdles(at: u32, side: Side, open: u64) -> u64 {
        let clear = |step: i32| (1_u64 << at).shifted(step) & open.shifted(-step);
        let neighbours = Self::CHART.hurdles[at as usize % Chart::BITS][side.index()];
        neighbours & union(each_way!(way => clear(Self::WAYS[way].step)))
    }

    /// The unbroken run of `open` squares that starts one step from `from`.
    #[inline(always)]
    fn ray(from: u32, way: usize, open: u64) -> u64 {
        let line = Self::CHART.rays[from as usize % Chart::BITS][way];
        match Self::WAYS[way].step > 0 {
            true => line & (line & !open).below_first(),
            false => line & (line & !open).above_last(),
        }
    }

    /// The one of `prey` that a king on `from` can jump this way, if any.
    #[inline(always)]
    fn victim(from: u32, way: usize, open: u64, prey: u64) -> u64 {
        let (line, course) = (Self::ray(from, way, open) | 1 << from, Self::WAYS[way]);
        (line & course.exits).shifted(course.step) & prey & course.before(open)
    }
}

/// The dark squares of 10x10, as [`Board10`] has them, with their rows and columns as lines too.
#[derive(Clone, Copy)]
pub(crate) enum Frisian {}

impl Frisian {
    pub(crate) const SIDE: usize = Board10::SIDE;
    /// The first square of each row.
    const LEFT: u64 = 0b10_0001 * (1 | 1 << 11 | 1 << 22 | 1 << 33 | 1 << 44);
    const RIGHT: u64 = Self::LEFT << (Board10::SHORT - 1);
}

impl Lattice for Frisian {
    const SQUARES: u64 = Board10::ALL as u64;
    const FAR_ROWS: [u64; 2] = [Board10::FAR_ROWS[0] as u64, Board10::FAR_ROWS[1] as u64];
    const WAYS: [Way; 8] = [
        Way::new(-Board10::SHORT, u64::MAX, true),
        Way::new(Board10::SHORT, u64::MAX, true),
        Way::new(-Board10::LONG, u64::MAX, true),
        Way::new(Board10::LONG, u64::MAX, true),
        Way::new(-Board10::SHORT - Board10::LONG, u64::MAX, false),
        Way::new(Board10::SHORT + Board10::LONG, u64::MAX, false),
        Way::new(-1, !Self::LEFT, false),
        Way::new(1, !Self::RIGHT, false),
    ];
    const MEN_JUMP_BACK: bool = true;
    const LIFTS_VICTIMS: bool = false;
    const HEEDS_KINGS: bool = true;
}

/// All the squares of 8x8, row by row from the top left, with no diagonals.
#[derive(Clone, Copy)]
pub(crate) enum Turkish {}

impl Turkish {
    pub(crate) const SIDE: usize = Board8::SIDE;
    /// The squares on which each side's men start.
    pub(crate) const HOMES: [u64; 2] = [0xFFFF << 40, 0xFFFF << 8];
    const ROW: i32 = Self::SIDE as i32;
    const LEFT: u64 = 0x0101_0101_0101_0101;
    const RIGHT: u64 = Self::LEFT << (Self::ROW - 1);
}

impl Lattice for Turkish {
    const SQUARES: u64 = u64::MAX;
    const FAR_ROWS: [u64; 2] = [0xFF, 0xFF << 56];
    const WAYS: [Way; 8] = [
        Way::new(-Self::ROW, u64::MAX, true),
        Way::new(Self::ROW, u64::MAX, true),
        Way::new(-1, !Self::LEFT, true),
        Way::new(1, !Self::RIGHT, true),
        Way::NONE,
        Way::NONE,
        Way::NONE,
        Way::NONE,
    ];
    const MEN_JUMP_BACK: bool = false;
    const LIFTS_VICTIMS: bool = true;
    const HEEDS_KINGS: bool = false;
}
