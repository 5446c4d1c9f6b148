//! Fission on bitboards, with a bit for each square, row by row.

use super::mirrors::{Keys, stone_keys};
use super::placing::Placing;
use crate::value::Value;
use damson_core::{Board, Game, Piece, Side, Size, Square};
use damson_draughts::Bits;
use damson_fission::{Fission, Offset, Position, StoneKind};

/// What lies in one direction from one square.
#[derive(Clone, Copy)]
struct Way {
    /// The squares up to the edge.
    ray: u64,
    /// The last of them, or none.
    end: u64,
    /// The change of bit for each of them.
    step: i32,
    /// Whether each kind may slide this way.
    allowed: [bool; Placing::KINDS],
    /// The squares cleared when a stone that slides this way lands here against each kind.
    blasts: [u64; Placing::KINDS],
}

impl Way {
    fn new(size: Size, square: Square, heading: Offset, kinds: &[&dyn StoneKind]) -> Self {
        let moved = |from: Square, by: Offset| {
            let row = from.row.checked_add_signed(by.rows.into())?;
            let to = Square::new(row, from.column.checked_add_signed(by.columns.into())?);
            size.contains(to).then_some(to)
        };
        let with = |set: u64, square: Square| set | 1 << (square.row * size.width + square.column);
        let blast = |kind: &&dyn StoneKind| {
            let cleared = kind.cleared_when_hit(heading).into_iter();
            cleared.filter_map(|by| moved(square, by)).fold(0, with)
        };
        let ray = std::iter::successors(Some(square), |at| moved(*at, heading));
        Self {
            end: ray.clone().skip(1).last().map_or(0, |end| with(0, end)),
            ray: ray.skip(1).fold(0, with),
            step: i32::from(heading.rows) * size.width as i32 + i32::from(heading.columns),
            allowed: std::array::from_fn(|at| kinds.get(at).is_some_and(|it| it.slides(heading))),
            blasts: std::array::from_fn(|at| kinds.get(at).map_or(0, blast)),
        }
    }

    /// The bit of the first of `stones` on the ray.
    #[inline]
    fn obstacle(&self, stones: u64) -> Option<u32> {
        let met = self.ray & stones;
        let first = || {
            if self.step > 0 {
                met.first()
            } else {
                met.ilog2()
            }
        };
        met.any().then(first)
    }

    /// The squares of the ray that come before all `stones`.
    #[inline]
    fn open(&self, stones: u64) -> u64 {
        match self.obstacle(stones) {
            None => self.ray,
            Some(bit) if self.step > 0 => self.ray & !(u64::MAX << bit),
            Some(bit) => self.ray & u64::MAX << bit << 1,
        }
    }
}

/// A move.
#[derive(Clone, Copy)]
pub(crate) struct Slide {
    /// Those that it clears if it collides, and otherwise its start and its end.
    pub(super) squares: u64,
    pub(super) collides: bool,
}

/// The moves of a game, as its kinds of stone describe them.
pub(super) struct Field {
    size: Size,
    /// By square, and then as [`Offset::AROUND`], in which opposites are as far from either end.
    ways: Vec<[Way; 8]>,
    keys: Vec<[Keys; Placing::SETS]>,
    /// The value of having no move.
    pub(super) blocked: Value,
}

impl Field {
    /// `None` if the squares or the kinds are too many, if the kinds are not plain, or if a stone
    /// can survive a collision.
    pub(super) fn new(game: &Fission) -> Option<Self> {
        let (size, kinds) = (game.profile().size, game.kinds().collect::<Vec<_>>());
        let is_fatal = |kind: &&dyn StoneKind| {
            let removes_mover = |way| kind.cleared_when_hit(way).contains(&Offset::HERE);
            Offset::AROUND.into_iter().all(removes_mover)
        };
        let fits = size.width * size.height <= u64::BITS as usize && kinds.len() <= Placing::KINDS;
        if !fits || !game.is_plain() || !kinds.iter().all(is_fatal) {
            return None;
        }
        let ways = |square| Offset::AROUND.map(|heading| Way::new(size, square, heading, &kinds));
        Some(Self {
            size,
            ways: size.squares().map(ways).collect(),
            keys: stone_keys(size, &kinds),
            blocked: Self::value_of_full_board(game)?,
        })
    }

    fn value_of_full_board(game: &Fission) -> Option<Value> {
        let stone = |square: Square| {
            let side = Side::BOTH[square.row % 2];
            Some(Piece { side, kind: 0 })
        };
        let board = Board::from_fn(game.profile().size, stone);
        let position = game.pack(&board, Side::First).ok()?;
        Some(Value::of_end(game.winner(&position), Side::First))
    }

    pub(super) fn squares(&self) -> usize {
        self.ways.len()
    }

    /// Those of a stone of `set` on `bit`.
    #[inline]
    pub(super) fn keys(&self, bit: u32, set: usize) -> &Keys {
        &self.keys[bit as usize][set]
    }

    /// `placing` with Red to move.
    pub(super) fn position(&self, game: &Fission, placing: &Placing) -> Position {
        let mut board = Board::filled(self.size, None);
        for bit in placing.occupied().indices() {
            let (set, at, width) = (placing.set_at(bit), bit as usize, self.size.width);
            let (side, kind) = (
                Side::BOTH[set / Placing::KINDS],
                (set % Placing::KINDS) as u8,
            );
            board[Square::new(at / width, at % width)] = Some(Piece { side, kind });
        }
        let position = game.pack(&board, Side::First);
        position.expect("the board and the kinds are the game's own")
    }

    #[inline]
    pub(super) fn placing(&self, game: &Fission, position: &Position) -> Placing {
        let (mut placing, mover) = (Placing::default(), game.side_to_move(position));
        for row in 0..self.size.height {
            for column in 0..self.size.width {
                if let Some(stone) = game.stone(position, Square::new(row, column)) {
                    let army = usize::from(stone.side != mover) * Placing::KINDS;
                    placing.0[army + usize::from(stone.kind)] |=
                        1 << (row * self.size.width + column);
                }
            }
        }
        placing
    }

    /// Calls `visit` with each move.
    #[inline]
    pub(super) fn slides(&self, placing: &Placing, mut visit: impl FnMut(Slide)) {
        let stones = placing.occupied();
        let mut slide = |squares, collides| visit(Slide { squares, collides });
        for kind in 0..Placing::KINDS {
            for from in placing.0[kind].indices() {
                let ways = self.ways[from as usize].iter().enumerate();
                for (heading, way) in ways.filter(|(_, way)| way.allowed[kind] && way.ray.any()) {
                    match way.obstacle(stones) {
                        None => slide(1 << from | way.end, false),
                        Some(struck) if struck == from.wrapping_add_signed(way.step) => {}
                        Some(struck) => slide(self.cleared(placing, from, heading, struck), true),
                    }
                }
            }
        }
    }

    #[inline]
    fn cleared(&self, placing: &Placing, from: u32, heading: usize, struck: u32) -> u64 {
        let landing = struck.wrapping_add_signed(-self.ways[from as usize][heading].step);
        let kind = placing.set_at(struck) % Placing::KINDS;
        self.ways[landing as usize][heading].blasts[kind] | 1 << from
    }

    /// Calls `visit` with each placing from which a slide to the edge leads to `placing`.
    #[inline]
    pub(super) fn sources(&self, placing: &Placing, mut visit: impl FnMut(Placing)) {
        let (stones, before) = (placing.occupied(), placing.turned());
        for kind in 0..Placing::KINDS {
            for to in before.0[kind].indices() {
                let ways = &self.ways[to as usize];
                let ends_here = |(on, _): &(&Way, &Way)| on.ray == 0 && on.allowed[kind];
                let back = ways.iter().zip(ways.iter().rev()).filter(ends_here);
                let origins = back.fold(0, |all, (_, back)| all | back.open(stones));
                for from in origins.indices() {
                    let mut source = before;
                    source.0[kind] ^= 1 << to | 1 << from;
                    visit(source);
                }
            }
        }
    }
}
