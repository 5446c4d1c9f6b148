//! Packs a board into bitboards.

use crate::layout::Geometry;
use crate::{Bits, Draughts, Layout, Position};
use damson_core::{Board, Piece, SetupError, Side, Square};

impl<L: Layout> Draughts<L> {
    pub(super) fn position_of(
        &self,
        board: &Board,
        side: Side,
    ) -> Result<Position<L::Bits>, SetupError> {
        self.check_size(board).map_err(SetupError::new)?;
        let (mut pieces, mut kings) = ([L::Bits::NONE; 2], L::Bits::NONE);
        for (square, piece) in board.pieces() {
            let bit = self.place(square, piece).map_err(SetupError::new)?;
            pieces[piece.side.index()] = pieces[piece.side.index()] | bit;
            if piece.kind == Position::<L::Bits>::KING {
                kings = kings | bit;
            }
        }
        Ok(Position::new(pieces, kings, side))
    }

    fn check_size(&self, board: &Board) -> Result<(), String> {
        let (given, needed) = (board.size(), self.profile.size);
        if given != needed {
            return Err(format!("the board is {given}, not {needed}"));
        }
        Ok(())
    }

    /// The bit of `square`, or the reason that `piece` cannot stand there.
    fn place(&self, square: Square, piece: Piece) -> Result<L::Bits, String> {
        let name = || self.profile.write_square(square, self.profile.notation);
        let light = || format!("{} is a light square, and play is on the dark ones", name());
        let bit = L::Bits::only(self.index(square).ok_or_else(light)?);
        let is_man = piece.kind == Position::<L::Bits>::MAN;
        if !is_man && piece.kind != Position::<L::Bits>::KING {
            return Err(format!("the piece on {} is neither man nor king", name()));
        }
        if is_man && (bit & L::far_row(piece.side)).any() {
            let colour = self.profile.name(piece.side);
            return Err(format!(
                "{colour}'s man on {} is on its own crowning row, so it must be a king",
                name()
            ));
        }
        Ok(bit)
    }
}
