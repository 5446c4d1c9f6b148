//! Where each square's bit is.

use crate::Bits;
use crate::bits::sealed::Word;
use damson_core::{Side, Square};
use std::cmp::Ordering;
use std::fmt::Debug;

/// A board size, fixed at compile time so that every shift and mask is a constant. It is sealed.
///
/// On a board whose bottom-left square is dark, the dark square at a row and column has bit
/// `(row * (SIDE + 1) + column) / 2`. That leaves a spare bit after every second row, so a diagonal
/// step is one shift everywhere, and a step off the side lands on no square. Boards with a light
/// bottom-left square are stored as their mirror image. The first mover's men move to lower bits.
///
/// Turkish rules use all the squares of [`Board8`], and there the bit is `row * 8 + column`.
pub trait Layout: Sealed + Copy + Debug + Send + Sync + 'static {
    /// The type that holds a set of its squares.
    type Bits: Bits;
    /// The number of rows, and of columns.
    const SIDE: usize;
}

/// Keeps other crates from adding layouts.
pub trait Sealed {}

/// The 8x8 board, in 35 bits.
#[derive(Clone, Copy, Debug)]
pub enum Board8 {}

/// The 10x10 board, in 54 bits.
#[derive(Clone, Copy, Debug)]
pub enum Board10 {}

/// The 12x12 board, in 77 bits.
#[derive(Clone, Copy, Debug)]
pub enum Board12 {}

impl Sealed for Board8 {}
impl Sealed for Board10 {}
impl Sealed for Board12 {}

impl Layout for Board8 {
    type Bits = u64;
    const SIDE: usize = 8;
}

impl Layout for Board10 {
    type Bits = u64;
    const SIDE: usize = 10;
}

impl Layout for Board12 {
    type Bits = u128;
    const SIDE: usize = 12;
}

/// The masks and shifts that follow from a [`Layout`].
pub(crate) trait Geometry: Layout {
    /// The shift of a step down and to the left.
    const SHORT: i32 = Self::SIDE as i32 / 2;
    /// The shift of a step down and to the right.
    const LONG: i32 = Self::SHORT + 1;

    const ALL: u128 = rows(Self::SIDE, 0, Self::SIDE);
    /// The row on which each side's men are crowned.
    const FAR_ROWS: [u128; 2] = [rows(Self::SIDE, 0, 1), rows(Self::SIDE, Self::SIDE - 1, 1)];
    /// The squares on which each side's men start.
    const HOMES: [u128; 2] = [
        rows(Self::SIDE, Self::SIDE / 2 + 1, Self::SIDE / 2 - 1),
        rows(Self::SIDE, 0, Self::SIDE / 2 - 1),
    ];
    /// A bit for each step of a diagonal that starts at bit 0: short steps, then long ones.
    const LINES: [u128; 2] = [line(Self::SHORT, Self::SIDE), line(Self::LONG, Self::SIDE)];
    /// The diagonal from corner to corner.
    const LONG_DIAGONAL: u128 = Self::LINES[0] << (Self::SHORT - 1);

    #[inline(always)]
    fn far_row(side: Side) -> Self::Bits {
        Self::Bits::narrow(Self::FAR_ROWS[side.index()])
    }

    /// The unbroken run of `empty` squares that starts one `step` from the square `from`.
    #[inline(always)]
    fn ray(from: u32, step: i32, empty: Self::Bits) -> Self::Bits {
        let line = Self::Bits::narrow(Self::LINES[usize::from(step.abs() == Self::LONG)]);
        if step > 0 {
            let line = line << from << step.unsigned_abs();
            line & (line & !empty).below_first()
        } else {
            // The line's highest bit goes to the top of the word, and from there to `from`.
            let top = Self::Bits::WIDTH - 1;
            let line = line << (top - (Self::SIDE as u32 - 1) * step.unsigned_abs());
            let line = line >> (top - from) >> step.unsigned_abs();
            line & (line & !empty).above_last()
        }
    }

    /// `pieces` and every `open` square that they can slide to by `step`, doubling the reach in
    /// each round.
    #[inline(always)]
    fn flood(mut pieces: Self::Bits, step: i32, mut open: Self::Bits) -> Self::Bits {
        for round in 0..(Self::SIDE - 1).ilog2() + 1 {
            pieces = pieces | open & pieces.shifted(step << round);
            open = open & open.shifted(step << round);
        }
        pieces
    }

    /// The bit of `square`, which must be dark.
    fn index(square: Square, mirrored: bool) -> u32 {
        let column = mirror(square.column, Self::SIDE, mirrored);
        ((square.row * (Self::SIDE + 1) + column) / 2) as u32
    }

    /// The square of the bit `index`.
    fn square(index: u32, mirrored: bool) -> Square {
        let cell = 2 * index as usize + 1;
        let (row, column) = (cell / (Self::SIDE + 1), cell % (Self::SIDE + 1));
        Square::new(row, mirror(column, Self::SIDE, mirrored))
    }
}

impl<L: Layout> Geometry for L {}

fn mirror(column: usize, side: usize, mirrored: bool) -> usize {
    if mirrored { side - 1 - column } else { column }
}

/// The dark squares of `count` rows, from the row `first` down.
const fn rows(side: usize, first: usize, count: usize) -> u128 {
    if count == 0 {
        return 0;
    }
    let row = (1 << (side / 2)) - 1;
    row << (first * (side + 1) / 2) | rows(side, first + 1, count - 1)
}

const fn line(step: i32, length: usize) -> u128 {
    match length {
        0 => 0,
        _ => 1 | line(step, length - 1) << step,
    }
}

/// The squares strictly between `from` and `to`, which must share a diagonal, a row or a column.
pub(crate) fn between(from: Square, to: Square) -> impl Iterator<Item = Square> {
    let towards = |from: usize, to: usize, steps| match to.cmp(&from) {
        Ordering::Greater => from + steps,
        Ordering::Equal => from,
        Ordering::Less => from - steps,
    };
    let (rows, columns) = (from.row.abs_diff(to.row), from.column.abs_diff(to.column));
    let distance = rows.max(columns);
    (1..distance).map(move |steps| {
        let row = towards(from.row, to.row, steps);
        Square::new(row, towards(from.column, to.column, steps))
    })
}
