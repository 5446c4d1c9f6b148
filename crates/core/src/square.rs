//! Places on a board, and its extent.

use damson_text::{Message, Worded};
use std::fmt;

/// A place on a board. Rows and columns count from 0 at the top left, as the first mover sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Square {
    /// The distance from the top edge.
    pub row: usize,
    /// The distance from the left edge.
    pub column: usize,
}

impl Square {
    /// The square at `row` and `column`, whether or not a board has it.
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// The way to `other`, in rows and in columns. Each is -1, 0 or 1.
    pub fn heading(self, other: Self) -> [i8; 2] {
        [other.row.cmp(&self.row), other.column.cmp(&self.column)].map(|it| it as i8)
    }
}

/// The extent of a board, in squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Size {
    /// The number of columns.
    pub width: usize,
    /// The number of rows.
    pub height: usize,
}

impl Size {
    /// A board of `width` columns and `height` rows.
    pub const fn new(width: usize, height: usize) -> Self {
        Self { width, height }
    }

    /// Whether `square` is on the board.
    pub const fn contains(self, square: Square) -> bool {
        square.row < self.height && square.column < self.width
    }

    /// Every square, row by row from the top left.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        let row_of = move |row| (0..self.width).map(move |column| Square::new(row, column));
        (0..self.height).flat_map(row_of)
    }

    /// Where `square`, which must be on the board, is after half a turn of the board.
    ///
    /// # Panics
    /// It may, if `square` is off the board.
    pub const fn turned(self, square: Square) -> Square {
        Square::new(self.height - 1 - square.row, self.width - 1 - square.column)
    }
}

impl Worded for Size {
    fn message(&self) -> Message {
        Message::plain(self)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}x{}", self.width, self.height)
    }
}
