//! The rules of Lines of Action, and what makes a position good.

use damson_core::{Side, Size, Square};

/// A move from one square to another. Squares are counted along the rows from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Move {
    pub(super) from: usize,
    pub(super) to: usize,
}

/// The rows and columns of one step.
pub(super) type Heading = (isize, isize);

/// Why a piece cannot go along a line.
pub(super) enum Obstacle {
    Edge,
    Friend(usize),
    Enemy(usize),
}

/// A bit for each piece of each side, and the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Position {
    pub(super) pieces: [u64; 2],
    pub(super) mover: Side,
}

impl Position {
    pub(super) const SIDE: usize = 8;
    pub(super) const SIZE: Size = Size::new(Self::SIDE, Self::SIDE);
    pub(super) const START: Self = Self {
        pieces: [0x7E00_0000_0000_007E, 0x0081_8181_8181_8100],
        mover: Side::First,
    };
    const LINES: [Heading; 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];
    const LEFT_COLUMN: u64 = 0x0101_0101_0101_0101;
    const RIGHT_COLUMN: u64 = Self::LEFT_COLUMN << (Self::SIDE - 1);
    const RIM: u64 = Self::LEFT_COLUMN | Self::RIGHT_COLUMN | 0xFF00_0000_0000_00FF;
    /// The points that a side loses for each square of its pieces' mean distance from their centre,
    const SPREAD: f32 = 120.0;
    /// for each of its groups,
    const GROUP: i32 = 10;
    /// and for each piece on the rim, where it is easily shut in.
    const ON_RIM: i32 = 6;
    /// About half of what a move gains, so that scores do not swing with the depth.
    const TEMPO: i32 = 10;

    pub(super) fn square(index: usize) -> Square {
        Square::new(index / Self::SIDE, index % Self::SIDE)
    }

    pub(super) fn index(square: Square) -> usize {
        square.row * Self::SIDE + square.column
    }

    pub(super) fn owner(&self, index: usize) -> Option<Side> {
        let is_there = |side: &Side| self.pieces[side.index()] & 1 << index != 0;
        Side::BOTH.into_iter().find(is_there)
    }

    /// The pieces of both sides on the whole line through the piece on `from`.
    pub(super) fn pieces_in_line(&self, from: usize, (down, right): Heading) -> usize {
        let line = ray(from, (down, right)).chain(ray(from, (-down, -right)));
        1 + line.filter(|index| self.owner(*index).is_some()).count()
    }

    /// The move of the piece on `from` that goes `length` squares towards `heading`.
    pub(super) fn go(
        &self,
        from: usize,
        heading: Heading,
        length: usize,
    ) -> Result<Move, Obstacle> {
        let to = ray(from, heading).nth(length - 1).ok_or(Obstacle::Edge)?;
        let mut passed = ray(from, heading).take(length - 1);
        match passed.find(|index| self.owner(*index) == Some(self.mover.opponent())) {
            Some(enemy) => Err(Obstacle::Enemy(enemy)),
            None if self.owner(to) == Some(self.mover) => Err(Obstacle::Friend(to)),
            None => Ok(Move { from, to }),
        }
    }

    /// The mover's moves, as if no side were connected.
    pub(super) fn moves(&self) -> impl Iterator<Item = Move> {
        let along = move |from, (down, right): Heading| {
            let length = self.pieces_in_line(from, (down, right));
            [(down, right), (-down, -right)].map(|heading| self.go(from, heading, length))
        };
        let of_piece = move |from| Self::LINES.into_iter().flat_map(move |it| along(from, it));
        indices(self.pieces[self.mover.index()])
            .flat_map(of_piece)
            .flatten()
    }

    pub(super) fn play(&mut self, Move { from, to }: Move) {
        self.pieces[self.mover.index()] ^= 1 << from | 1 << to;
        self.mover = self.mover.opponent();
        self.pieces[self.mover.index()] &= !(1 << to);
    }

    /// The side whose pieces are one group. If both are, it is the one that has just moved.
    pub(super) fn connected(&self) -> Option<Side> {
        let is_whole = |pieces| first_group(pieces) == pieces;
        let mut sides = [self.mover.opponent(), self.mover].into_iter();
        sides.find(|side| is_whole(self.pieces[side.index()]))
    }

    /// The mover's lead in points.
    pub(super) fn evaluate(&self) -> i32 {
        let scatter = |side: Side| Self::scatter(self.pieces[side.index()]);
        scatter(self.mover.opponent()) - scatter(self.mover) + Self::TEMPO
    }

    fn scatter(pieces: u64) -> i32 {
        let rest = |left: &u64| Some(left ^ first_group(*left)).filter(|rest| *rest != 0);
        let groups = std::iter::successors(Some(pieces), rest).count() as i32;
        let on_rim = (pieces & Self::RIM).count_ones() as i32;
        (Self::SPREAD * spread(pieces)) as i32 + Self::GROUP * groups + Self::ON_RIM * on_rim
    }
}

/// The index of each of `pieces`.
fn indices(mut pieces: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (pieces != 0).then(|| pieces.trailing_zeros())?;
        pieces &= pieces - 1;
        Some(index as usize)
    })
}

/// The squares beyond `from` towards `heading`, as far as the edge.
fn ray(from: usize, (down, right): Heading) -> impl Iterator<Item = usize> {
    let step = move |at: &usize| {
        let Square { row, column } = Position::square(*at);
        let next = Square::new(
            row.checked_add_signed(down)?,
            column.checked_add_signed(right)?,
        );
        Position::SIZE.contains(next).then(|| Position::index(next))
    };
    std::iter::successors(step(&from), step)
}

/// The first of `pieces`, and all that are joined to it by sides or corners.
fn first_group(pieces: u64) -> u64 {
    let mut group = pieces & pieces.wrapping_neg();
    loop {
        let row =
            group | (group & !Position::LEFT_COLUMN) >> 1 | (group & !Position::RIGHT_COLUMN) << 1;
        let grown = pieces & (row | row << Position::SIDE | row >> Position::SIDE);
        if grown == group {
            return group;
        }
        group = grown;
    }
}

/// The mean distance of `pieces` from their centre, less about what the tightest group would have.
fn spread(pieces: u64) -> f32 {
    let count = pieces.count_ones() as f32;
    let places = || indices(pieces).map(Position::square);
    let row = places().map(|it| it.row as f32).sum::<f32>() / count;
    let column = places().map(|it| it.column as f32).sum::<f32>() / count;
    let distance = |it: Square| {
        (it.row as f32 - row)
            .abs()
            .max((it.column as f32 - column).abs())
    };
    places().map(distance).sum::<f32>() / count - count.sqrt() / 3.0
}
