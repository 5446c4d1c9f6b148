//! Fission square by square, asking each kind afresh.

use damson_core::{Board, Path, Piece, Side, Square};
use damson_fission::{Fate, Offset, Role, StoneKind, Stop};
use std::collections::BTreeSet;

/// A position, and the kinds of its stones.
pub(crate) struct Naive<'a> {
    pub(crate) kinds: Vec<&'a dyn StoneKind>,
    pub(crate) board: Board,
}

impl Naive<'_> {
    /// Each slide of `mover`, and the board after it.
    pub(crate) fn slides(&self, mover: Side) -> Vec<(Path, Board)> {
        let owned = |side| self.board.pieces().filter(move |(_, it)| it.side == side);
        if let [0, _] | [_, 0] | [1, 1] = Side::BOTH.map(|side| owned(side).count()) {
            return Vec::new();
        }
        let slides = |(from, _)| Offset::AROUND.map(|way| self.slide(from, way));
        owned(mover).flat_map(slides).flatten().collect()
    }

    fn slide(&self, from: Square, way: Offset) -> Option<(Path, Board)> {
        let kind = self.kind(self.board[from]?);
        let ray = std::iter::successors(self.beside(from, way), |at| self.beside(*at, way));
        let open = ray.take_while(|at| kind.slides(way) && self.board[*at].is_none());
        let to = open.take(kind.range(way).unwrap_or(usize::MAX)).last()?;
        let (kinds, mut board) = (self.kinds.clone(), self.board.clone());
        board[to] = board[from].take();
        let landed = Naive { kinds, board };
        Some((Path::between(from, to), landed.after_blast(to, way)))
    }

    fn after_blast(&self, to: Square, way: Offset) -> Board {
        let mut after = self.board.clone();
        for square in self.reached(to, way) {
            after[square] = self.board[square].and_then(|stone| {
                self.remains(stone, self.kind(stone).fate(self.role(square, to, way)))
            });
        }
        after
    }

    /// Grows the blast until it grows no more.
    fn reached(&self, to: Square, way: Offset) -> BTreeSet<Square> {
        let mover = self.kind(self.board[to].unwrap());
        let mut first = mover.cleared_on_landing(way, self.stop(to, way));
        let struck = self.beside(to, way).and_then(|ahead| self.board[ahead]);
        first.extend(struck.map_or(vec![], |it| self.kind(it).cleared_when_hit(way)));
        let (mut reached, mut known) = (BTreeSet::from_iter(self.around(to, first)), 0);
        while reached.len() > known {
            known = reached.len();
            let spread = |at: Square| self.spread(at, self.role(at, to, way));
            reached.extend(reached.clone().into_iter().flat_map(spread));
        }
        reached
    }

    fn spread(&self, square: Square, role: Role) -> Vec<Square> {
        match self.board[square].map(|stone| self.kind(stone).fate(role)) {
            Some(Fate::Explodes(offsets)) => self.around(square, offsets),
            Some(_) | None => Vec::new(),
        }
    }

    fn remains(&self, mut stone: Piece, fate: Fate) -> Option<Piece> {
        match fate {
            Fate::Removed | Fate::Explodes(_) => return None,
            Fate::Unharmed => {}
            Fate::ChangesSide => stone.side = stone.side.opponent(),
            Fate::Becomes(name) => {
                stone.kind = self.kinds.iter().position(|it| it.look().name == &*name)? as u8;
            }
        }
        Some(stone)
    }

    fn role(&self, square: Square, to: Square, way: Offset) -> Role {
        if square == to {
            Role::Mover(self.stop(to, way))
        } else if Some(square) == self.beside(to, way) {
            Role::Struck
        } else {
            Role::Bystander
        }
    }

    fn stop(&self, to: Square, way: Offset) -> Stop {
        match self.beside(to, way).map(|ahead| self.board[ahead]) {
            None => Stop::Edge,
            Some(None) => Stop::Range,
            Some(Some(_)) => Stop::Stone,
        }
    }

    fn kind(&self, stone: Piece) -> &dyn StoneKind {
        self.kinds[usize::from(stone.kind)]
    }

    fn around(&self, centre: Square, offsets: Vec<Offset>) -> Vec<Square> {
        let squares = offsets.into_iter().map(|by| self.beside(centre, by));
        squares.flatten().collect()
    }

    fn beside(&self, at: Square, by: Offset) -> Option<Square> {
        let row = at.row.checked_add_signed(by.rows.into())?;
        let square = Square::new(row, at.column.checked_add_signed(by.columns.into())?);
        self.board.get(square).map(|_| square)
    }
}
