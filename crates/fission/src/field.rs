//! The move generator: a walled grid of bytes, and the kinds of stone as tables over it.

use crate::cell::Cell;
use crate::{Move, Offset, Position, Setup, StoneKind};
use damson_core::{Piece, Side, Size, Square};

/// What one kind of stone does, for each of [`Offset::AROUND`].
struct Behaviour {
    worth: i32,
    /// A bit for each heading that it may slide in.
    headings: u8,
    /// The distances, in cells, from the landing square to those cleared when it is hit.
    blasts: [Vec<isize>; 8],
}

/// How the cells of a [`Position`] are laid out, and how stones behave on them.
///
/// Rows follow each other with wall between them, thick enough that no slide or blast needs to
/// check for the edge.
pub(crate) struct Field {
    size: Size,
    wall: usize,
    stride: usize,
    steps: [isize; 8],
    kinds: Vec<Behaviour>,
    /// Whether every kind slides in all eight directions.
    unrestricted: bool,
}

impl Field {
    /// Cells are scanned this many at a time, which the compiler turns into vector code.
    const LANES: usize = 16;

    pub(crate) fn new(setup: &Setup, size: Size) -> Self {
        let blasts = |kind: &dyn StoneKind| Offset::AROUND.map(|way| kind.cleared_when_hit(way));
        let offsets = setup.kinds().flat_map(blasts).flatten();
        let wall = offsets.map(Offset::reach).fold(1, usize::max);
        let stride = size.width + wall;
        let kinds: Vec<_> = setup
            .kinds()
            .map(|kind| Behaviour::new(kind, stride))
            .collect();
        Self {
            size,
            wall,
            stride,
            steps: Offset::AROUND.map(|way| distance(way, stride)),
            unrestricted: kinds.iter().all(|kind| kind.headings == u8::MAX),
            kinds,
        }
    }

    /// The position with `stone(square)` on each square.
    pub(crate) fn fill(&self, side: Side, stone: impl Fn(Square) -> Option<Piece>) -> Position {
        let length = self.end() + self.wall * (self.stride + 1) + Self::LANES;
        let mut position = Position::empty(vec![Cell::WALL; length].into(), side);
        for square in self.size.squares() {
            position.cells[self.index(square)] = Cell::EMPTY;
            position.put(
                self.index(square),
                stone(square).map_or(Cell::EMPTY, Cell::of),
            );
        }
        position
    }

    #[inline(always)]
    pub(crate) fn index(&self, square: Square) -> usize {
        (square.row + self.wall) * self.stride + square.column + self.wall
    }

    #[inline(always)]
    pub(crate) fn square(&self, index: usize) -> Square {
        Square::new(
            index / self.stride - self.wall,
            index % self.stride - self.wall,
        )
    }

    /// The index after that of the last square.
    #[inline(always)]
    fn end(&self) -> usize {
        self.index(Square::new(self.size.height - 1, self.size.width))
    }

    #[inline(always)]
    pub(crate) fn worth(&self, piece: Piece) -> i32 {
        self.kinds[usize::from(piece.kind)].worth
    }

    #[inline(always)]
    pub(crate) fn may_slide(&self, piece: Piece, heading: usize) -> bool {
        self.kinds[usize::from(piece.kind)].headings >> heading & 1 == 1
    }

    /// The first index of each run of [`Field::LANES`] cells that together cover the board.
    #[inline(always)]
    fn runs(&self) -> impl Iterator<Item = usize> {
        (self.index(Square::new(0, 0))..self.end()).step_by(Self::LANES)
    }

    /// For each cell of the run at `start`, a bit for each heading in which `side` can leave it.
    #[inline(always)]
    fn exits(&self, cells: &[Cell], side: Side, start: usize) -> [u8; Self::LANES] {
        let run = |at: usize| &cells[at..at + Self::LANES];
        let mut exits = [0; Self::LANES];
        for (heading, step) in self.steps.iter().enumerate() {
            for (exit, next) in exits.iter_mut().zip(run(start.wrapping_add_signed(*step))) {
                *exit |= u8::from(*next == Cell::EMPTY) << heading;
            }
        }
        for (exit, cell) in exits.iter_mut().zip(run(start)) {
            *exit &= u8::from(cell.belongs_to(side)).wrapping_neg();
        }
        if !self.unrestricted {
            self.restrict(&mut exits, run(start));
        }
        exits
    }

    #[cold]
    fn restrict(&self, exits: &mut [u8], cells: &[Cell]) {
        for (exit, cell) in exits.iter_mut().zip(cells) {
            *exit &= cell
                .piece()
                .map_or(0, |piece| self.kinds[usize::from(piece.kind)].headings);
        }
    }

    /// The number of slides that `side` has.
    #[inline]
    pub(crate) fn count(&self, position: &Position, side: Side) -> u64 {
        let exits = |start| u128::from_le_bytes(self.exits(&position.cells, side, start));
        self.runs()
            .map(|start| u64::from(exits(start).count_ones()))
            .sum()
    }

    /// Calls `visit` with each slide that `side` has.
    #[inline]
    pub(crate) fn each_slide(&self, position: &Position, side: Side, mut visit: impl FnMut(Move)) {
        for start in self.runs() {
            let mut exits = u128::from_le_bytes(self.exits(&position.cells, side, start));
            while exits != 0 {
                let bit = exits.trailing_zeros() as usize;
                visit(self.slide(position, start + bit / 8, bit % 8));
                exits &= exits - 1;
            }
        }
    }

    /// The slide from `from` towards `heading`. It ends on `from` if there is no room.
    #[inline(always)]
    pub(crate) fn slide(&self, position: &Position, from: usize, heading: usize) -> Move {
        let step = self.steps[heading];
        let mut beyond = from.wrapping_add_signed(step);
        while position.cells[beyond] == Cell::EMPTY {
            beyond = beyond.wrapping_add_signed(step);
        }
        Move {
            from: from as u32,
            to: beyond.wrapping_add_signed(-step) as u32,
            heading: heading as u8,
            hits: position.cells[beyond] != Cell::WALL,
        }
    }

    /// The index of the cell that stops `chosen`.
    #[inline(always)]
    pub(crate) fn obstacle(&self, chosen: Move) -> usize {
        (chosen.to as usize).wrapping_add_signed(self.steps[usize::from(chosen.heading % 8)])
    }

    /// The indices that `chosen` clears once its stone has landed.
    #[inline(always)]
    pub(crate) fn blast(
        &self,
        position: &Position,
        chosen: Move,
    ) -> impl Iterator<Item = usize> + use<'_> {
        let struck = position.cells[self.obstacle(chosen)].piece();
        let blasts = struck.map(|piece| &self.kinds[usize::from(piece.kind)].blasts);
        let blast = blasts.map_or(&[][..], |blasts| &blasts[usize::from(chosen.heading % 8)]);
        blast
            .iter()
            .map(move |away| (chosen.to as usize).wrapping_add_signed(*away))
    }

    /// The stones that `chosen` removes, each with its index.
    #[inline(always)]
    pub(crate) fn victims(
        &self,
        position: &Position,
        chosen: Move,
    ) -> impl Iterator<Item = (usize, Piece)> {
        let (from, to) = (chosen.from as usize, chosen.to as usize);
        let left_behind = self.blast(position, chosen).filter(move |at| *at != from);
        let victim = move |at| {
            Some((
                at,
                position.cells[if at == to { from } else { at }].piece()?,
            ))
        };
        left_behind.filter_map(victim)
    }
}

impl Behaviour {
    fn new(kind: &dyn StoneKind, stride: usize) -> Self {
        let blast = |way| {
            let cleared = kind.cleared_when_hit(way).into_iter();
            let mut distances: Vec<isize> = cleared.map(|at| distance(at, stride)).collect();
            distances.sort_unstable();
            distances.dedup();
            distances
        };
        let bit = |(heading, way): (usize, Offset)| u8::from(kind.slides(way)) << heading;
        Self {
            worth: kind.worth(),
            headings: Offset::AROUND.into_iter().enumerate().map(bit).sum(),
            blasts: Offset::AROUND.map(blast),
        }
    }
}

fn distance(offset: Offset, stride: usize) -> isize {
    isize::from(offset.rows) * stride as isize + isize::from(offset.columns)
}
