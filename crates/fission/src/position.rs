//! The stones, as a byte for each square.

use crate::Move;
use crate::cell::Cell;
use damson_core::{Piece, Side};
use std::hint::select_unpredictable;

/// The stones and the side to move.
#[derive(Debug, PartialEq, Eq)]
pub struct Position {
    /// Laid out by [`Field`](crate::field::Field).
    pub(crate) cells: Box<[Cell]>,
    pub(crate) side: Side,
    stones: [u32; 2],
    /// The hash of the stones, kept up to date as they move.
    stones_key: u64,
}

impl Position {
    /// `cells` must hold no stone.
    pub(crate) fn empty(cells: Box<[Cell]>, side: Side) -> Self {
        Self {
            cells,
            side,
            stones: [0; 2],
            stones_key: 0,
        }
    }

    /// The number of stones that `side` has.
    #[inline]
    pub fn stones(&self, side: Side) -> u32 {
        self.stones[side.index()]
    }

    /// Whether the stones that are left end the game, whoever could move.
    #[inline(always)]
    pub(crate) fn is_decided(&self) -> bool {
        matches!(self.stones, [0, _] | [_, 0] | [1, 1])
    }

    #[inline(always)]
    pub(crate) fn key(&self) -> u64 {
        self.stones_key ^ Cell::WALL.key(self.side.index())
    }

    /// Puts `cell` on `index`, which must be empty.
    #[inline(always)]
    pub(crate) fn put(&mut self, index: usize, cell: Cell) {
        if let Some(piece) = cell.piece() {
            self.cells[index] = cell;
            self.stones[piece.side.index()] += 1;
            self.stones_key ^= cell.key(index);
        }
    }

    /// Carries the stone of `chosen` to its landing square.
    #[inline(always)]
    pub(crate) fn shift(&mut self, chosen: Move) {
        let stone = self.lift(chosen.from as usize);
        self.put(chosen.to as usize, stone);
    }

    /// The stone that would be on `index` after [`Position::shift`].
    #[inline(always)]
    pub(crate) fn after_shift(&self, chosen: Move, index: usize) -> Option<Piece> {
        let (from, to) = (chosen.from as usize, chosen.to as usize);
        if index == from {
            return None;
        }
        self.cells[if index == to { from } else { index }].piece()
    }

    /// Takes off the stone on `index`, if there is one, and returns what was there.
    #[inline(always)]
    pub(crate) fn lift(&mut self, index: usize) -> Cell {
        // What a blast finds is hard to predict, so nothing here branches on it.
        let cell = self.cells[index];
        let [red, blue] = [cell.belongs_to(Side::First), cell.belongs_to(Side::Second)];
        self.cells[index] = select_unpredictable(red | blue, Cell::EMPTY, cell);
        self.stones = [
            self.stones[0] - u32::from(red),
            self.stones[1] - u32::from(blue),
        ];
        self.stones_key ^= select_unpredictable(red | blue, cell.key(index), 0);
        cell
    }
}

impl Clone for Position {
    fn clone(&self) -> Self {
        let cells = self.cells.clone();
        Self { cells, ..*self }
    }

    /// Reuses the cells, so that a search allocates nothing.
    #[inline]
    fn clone_from(&mut self, source: &Self) {
        self.cells.clone_from(&source.cells);
        self.side = source.side;
        self.stones = source.stones;
        self.stones_key = source.stones_key;
    }
}
