//! Square numbers, as draughts players write them.

use crate::{Profile, Size, Square};

/// The corner, as the first mover sees it, from which dark squares are counted along the rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbering {
    /// Rightward and downward from the top left.
    FromTopLeft,
    /// Leftward and upward from the bottom right.
    FromBottomRight,
}

impl Numbering {
    /// Maps the board onto one that is counted from the top left, and back.
    fn orient(self, size: Size, square: Square) -> Square {
        match self {
            Self::FromTopLeft => square,
            Self::FromBottomRight => size.turned(square),
        }
    }
}

impl Profile {
    /// The highest square number: 0 in a game that has none.
    pub fn last_number(&self) -> usize {
        let dark_squares = self.size.width * self.size.height / 2;
        self.numbering.map_or(0, |_| dark_squares)
    }

    /// The number of `square`, if it has one.
    pub fn number_of(&self, square: Square) -> Option<usize> {
        if !self.size.contains(square) || !self.is_dark(square) {
            return None;
        }
        let Square { row, column } = self.numbering?.orient(self.size, square);
        Some((row * self.size.width + column) / 2 + 1)
    }

    /// The square that has `number`, if there is one.
    pub fn numbered(&self, number: usize) -> Option<Square> {
        if !(1..=self.last_number()).contains(&number) {
            return None;
        }
        let per_row = self.size.width / 2;
        let row = (number - 1) / per_row;
        let indent = usize::from(!self.is_dark(Square::new(row, 0)));
        let square = Square::new(row, (number - 1) % per_row * 2 + indent);
        Some(self.numbering?.orient(self.size, square))
    }
}
