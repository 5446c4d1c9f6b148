//! A move as players see it.

use crate::{Board, Path, Piece, Side, Square};
use damson_text::{Message, Worded};

/// One step, jump or slide.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Hop {
    /// The square that the piece leaves.
    pub from: Square,
    /// The square that it lands on.
    pub to: Square,
    /// The piece as it is after landing: a king, if this hop crowns it.
    pub piece: Piece,
    /// Whether it does.
    pub crowns: bool,
    /// The pieces that then leave the board. The mover is among them if it explodes, and so
    /// is a piece of the other side's that it lands on.
    pub removed: Vec<(Square, Piece)>,
    /// The other pieces that stay but become another kind, each as it is afterwards.
    pub changed: Vec<(Square, Piece)>,
}

impl Hop {
    /// A hop that leaves `piece` on `to` and then takes the `removed` pieces off.
    pub fn new(from: Square, to: Square, piece: Piece, removed: Vec<(Square, Piece)>) -> Self {
        Self {
            from,
            to,
            piece,
            crowns: false,
            removed,
            changed: Vec::new(),
        }
    }

    /// Whether the mover itself leaves the board.
    pub fn explodes(&self) -> bool {
        self.removed.contains(&(self.to, self.piece))
    }

    /// Makes the hop on `board`, which must show the position before it.
    ///
    /// # Panics
    /// If one of its squares is not on `board`.
    pub fn apply(&self, board: &mut Board) {
        board[self.from] = None;
        for (square, _) in &self.removed {
            board[*square] = None;
        }
        if !self.explodes() {
            board[self.to] = Some(self.piece);
        }
        for (square, piece) in &self.changed {
            board[*square] = Some(*piece);
        }
    }
}

/// A legal move along one of its paths.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Turn {
    /// The player who makes it.
    pub side: Side,
    /// Every square that the piece stands on.
    pub path: Path,
    /// What happens between each square of the path and the next.
    pub hops: Vec<Hop>,
}

impl Turn {
    /// Every piece that it takes off the board, in order.
    pub fn removed(&self) -> impl Iterator<Item = (Square, Piece)> {
        self.hops.iter().flat_map(|hop| hop.removed.iter().copied())
    }

    /// Whether it takes anything off the board.
    pub fn captures(&self) -> bool {
        self.removed().next().is_some()
    }
}

/// Why a path is not one legal move. It displays as a clause, such as "d4 is occupied".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Worded)]
#[worded(transparent)]
pub struct Refusal(pub(crate) Message);
