//! A two-dimensional array, sized at run time.

use crate::{Piece, Size, Square};
use std::ops::{Index, IndexMut};

/// The board as displays read it: a piece or nothing on each square.
pub type Board = Grid<Option<Piece>>;

/// Rows of cells on the heap, indexed by [`Square`]. It knows no rules.
///
/// Indexing panics off the board; [`Grid::get`] does not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    size: Size,
    rows: Vec<Vec<T>>,
}

impl<T> Grid<T> {
    /// A grid with `value` in every cell.
    pub fn filled(size: Size, value: T) -> Self
    where
        T: Clone,
    {
        let rows = vec![vec![value; size.width]; size.height];
        Self { size, rows }
    }

    /// A grid with `cell(square)` on each square.
    pub fn from_fn(size: Size, cell: impl Fn(Square) -> T) -> Self {
        let row_of = |row| {
            let squares = (0..size.width).map(|column| Square::new(row, column));
            squares.map(&cell).collect()
        };
        let rows = (0..size.height).map(row_of).collect();
        Self { size, rows }
    }

    /// Its width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The cell on `square`, or `None` off the board.
    pub fn get(&self, square: Square) -> Option<&T> {
        self.rows.get(square.row)?.get(square.column)
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &[T]> + ExactSizeIterator {
        self.rows.iter().map(Vec::as_slice)
    }
}

impl Board {
    /// Every piece with its square, row by row from the top left.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> {
        let squares = self.size.squares();
        squares.filter_map(|square| Some((square, self[square]?)))
    }
}

impl<T> Index<Square> for Grid<T> {
    type Output = T;

    fn index(&self, square: Square) -> &T {
        &self.rows[square.row][square.column]
    }
}

impl<T> IndexMut<Square> for Grid<T> {
    fn index_mut(&mut self, square: Square) -> &mut T {
        &mut self.rows[square.row][square.column]
    }
}
