//! Where each square's bit is under the rules in force, and a board packed into bitboards.

use crate::generator::Turkish;
use crate::layout::Geometry;
use crate::{Bits, Draughts, Layout, Position};
use damson_core::{Board, Piece, Side, Square};
use damson_text::{Message, message};

impl<L: Layout> Draughts<L> {
    /// As [`Rules::is_orthogonal`](crate::Rules::is_orthogonal), and a constant on other boards.
    #[inline(always)]
    pub(crate) fn is_orthogonal(&self) -> bool {
        L::SIDE == Turkish::SIDE && self.rules.is_orthogonal()
    }

    /// The square of the bit `index`, which must be one of the board's. Another gives a square
    /// that is off the board or wrong.
    ///
    /// # Panics
    /// In a debug build it may, if `index` is not one of the board's.
    pub fn square(&self, index: u32) -> Square {
        match self.is_orthogonal() {
            true => Square::new(index as usize / L::SIDE, index as usize % L::SIDE),
            false => L::square(index, self.rules.mirrored),
        }
    }

    /// The bit of `square`, unless it is off the board or no piece can stand there.
    pub fn index(&self, square: Square) -> Option<u32> {
        if !self.profile.size.contains(square) {
            return None;
        }
        if self.is_orthogonal() {
            return Some((square.row * L::SIDE + square.column) as u32);
        }
        let is_dark = self.profile.is_dark(square);
        is_dark.then(|| L::index(square, self.rules.mirrored))
    }

    /// The squares on which each side's men start.
    pub(super) fn homes(&self) -> [u128; 2] {
        match (self.is_orthogonal(), self.rules.has_one_row) {
            (true, _) => Turkish::HOMES.map(u128::from),
            (false, true) => [L::FAR_ROWS[1], L::FAR_ROWS[0]],
            (false, false) => L::HOMES,
        }
    }

    pub(super) fn is_far(square: Square, side: Side) -> bool {
        square.row == side.index() * (L::SIDE - 1)
    }

    pub(super) fn position_of(
        &self,
        board: &Board,
        side: Side,
    ) -> Result<Position<L::Bits>, Message> {
        let (given, needed) = (board.size(), self.profile.size);
        if given != needed {
            return Err(message!("checkers-other-board", given, needed));
        }
        let (mut pieces, mut kings) = ([L::Bits::NONE; 2], L::Bits::NONE);
        for (square, piece) in board.pieces() {
            let bit = self.place(square, piece)?;
            pieces[piece.side.index()] = pieces[piece.side.index()] | bit;
            if piece.kind == Position::<L::Bits>::KING {
                kings = kings | bit;
            }
        }
        Ok(Position::new(pieces, kings, side))
    }

    /// The bit of `square`, or the reason that `piece` cannot stand there.
    fn place(&self, square: Square, piece: Piece) -> Result<L::Bits, Message> {
        let name = || self.profile.write_square(square, self.profile.notation);
        let light = || message!("checkers-light-square", square = name());
        let bit = L::Bits::only(self.index(square).ok_or_else(light)?);
        let is_man = piece.kind == Position::<L::Bits>::MAN;
        if !is_man && piece.kind != Position::<L::Bits>::KING {
            return Err(message!("checkers-unknown-piece", square = name()));
        }
        if is_man && Self::is_far(square, piece.side) {
            let colour = self.profile.colour(piece.side);
            return Err(message!("checkers-uncrowned", colour, square = name()));
        }
        Ok(bit)
    }
}
