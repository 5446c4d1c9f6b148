//! A small neural network, which corrects a hand-written evaluation.
//!
//! Each piece adds a [`Row`] of weights to two sums, one as each side sees the board. The halves of
//! a sum are clipped and multiplied together, which lets a unit stand for "this and that". A head,
//! chosen by the number of pieces, takes the mover's products and the other side's through three
//! small layers. Some networks add the [`patterns`] on the board to the first of those.

mod accumulator;
mod file;
mod narrow;
mod patterns;
mod tail;
mod vectors;

pub(crate) use accumulator::Accumulator;
pub use patterns::{Pattern, Windows};
pub use tail::Tail;
pub use vectors::time_vectors;

use damson_core::Side;
use std::sync::Arc;

/// The weights of one input or unit. They start on a cache line, as vector loads prefer.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub struct Row<W>(pub [W; Sight::WIDTH]);

impl<W: Copy + Default> Default for Row<W> {
    fn default() -> Self {
        Self([W::default(); Sight::WIDTH])
    }
}

/// A position as a network sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sight {
    /// The squares of the first mover's first kind of piece and of the other side's, then the same
    /// for the second kind.
    pub planes: [u64; Self::PLANES],
    /// The side to move.
    pub mover: Side,
    /// The head that judges it, below [`Sight::HEADS`].
    pub head: u8,
}

impl Sight {
    /// The length of a [`Row`].
    pub const WIDTH: usize = 256;
    /// The number of heads.
    pub const HEADS: usize = 4;
    /// The number of planes.
    pub const PLANES: usize = 4;
    /// The squares that a plane has room for.
    pub const SQUARES: usize = u64::BITS as usize;

    /// The sight of `planes`, in a game that starts with `full` pieces.
    #[inline(always)]
    pub fn new(planes: [u64; Self::PLANES], mover: Side, full: usize) -> Self {
        let pieces = planes.iter().fold(0, |all, plane| all | plane).count_ones() as usize;
        let head = (pieces * Self::HEADS / (full + 1)).min(Self::HEADS - 1) as u8;
        Self {
            planes,
            mover,
            head,
        }
    }
}

/// The weights of a network: `f32` while it learns, and `i16` in [`Network::UNIT`]s when it plays.
#[derive(Clone, Debug, PartialEq)]
pub struct Network<W> {
    /// The highest square of its board. Turning the board takes a square to this less the square.
    pub last_square: u8,
    /// One for each square of each plane, then the sums' bias, then the first layer of each head.
    pub rows: Vec<Row<W>>,
    /// The rest of each head.
    pub tails: Vec<Tail>,
    /// None, or all those of its board's [`Windows`].
    pub patterns: Arc<[Pattern]>,
}

impl<W: Copy + Default> Network<W> {
    /// The whole number that stands for 1.
    pub const UNIT: i16 = 512;
    /// The points for each 1 of output, which multiplies the odds of winning by e.
    pub const POINTS: f32 = 60.0;
    /// The row that every position adds to its sums.
    pub const BIAS: usize = Sight::PLANES * Sight::SQUARES;

    /// A network whose weights are all 0. `last_square` must be below [`Sight::SQUARES`].
    pub fn blank(last_square: u8) -> Self {
        Self {
            last_square,
            rows: vec![Row::default(); Self::BIAS + 1 + Sight::HEADS * Tail::INPUTS],
            tails: vec![Tail::default(); Sight::HEADS],
            patterns: Arc::default(),
        }
    }

    /// The rows that a piece adds to the first mover's sum and to the other side's. `plane` must be
    /// below [`Sight::PLANES`], and `square` at most [`Network::last_square`].
    ///
    /// # Panics
    /// In a debug build, if `square` is greater.
    #[inline(always)]
    pub fn rows_of(&self, plane: usize, square: usize) -> [usize; 2] {
        let turned = usize::from(self.last_square) - square;
        [
            plane * Sight::SQUARES + square,
            (plane ^ 1) * Sight::SQUARES + turned,
        ]
    }

    /// The rows of the first layer of `head`, which must be below [`Sight::HEADS`].
    #[inline(always)]
    pub fn layer_of(head: u8) -> std::ops::Range<usize> {
        let first = Self::BIAS + 1 + usize::from(head) * Tail::INPUTS;
        first..first + Tail::INPUTS
    }
}
