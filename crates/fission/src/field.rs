//! The move generator: a walled grid of bytes, and the kinds of stone as tables over it.

use crate::cell::Cell;
use crate::run::Run;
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
    /// The side of the square board that fills two [`Run`]s.
    const SMALL: usize = 8;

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
        let length = self.end() + self.wall * (self.stride + 1) + Run::LENGTH;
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

    /// The first index of each [`Run`] of those that together cover the board.
    #[inline(always)]
    fn runs(&self) -> impl Iterator<Item = usize> {
        let first = self.index(Square::new(0, 0));
        (0..(self.end() - first).div_ceil(Run::LENGTH)).map(move |run| first + run * Run::LENGTH)
    }

    /// The upper and the lower half of the board without the wall, if it is 8x8.
    #[inline(always)]
    pub(crate) fn halves(&self, position: &Position) -> Option<[Run; 2]> {
        if self.size != Size::new(Self::SMALL, Self::SMALL) {
            return None;
        }
        let mut cells = [Cell::EMPTY; 2 * Run::LENGTH];
        for (row, line) in cells.chunks_exact_mut(Self::SMALL).enumerate() {
            line.copy_from_slice(&position.cells[self.index(Square::new(row, 0))..][..Self::SMALL]);
        }
        Some([Run::at(&cells, 0), Run::at(&cells, Run::LENGTH)])
    }

    /// For each heading, the stones of `side` in the run at `start` that can slide that way.
    #[inline(always)]
    fn exits(&self, cells: &[Cell], side: Side, start: usize) -> [u32; 8] {
        let stones = Run::at(cells, start).stones_of(side);
        let mut exits = [stones; 8];
        for (exit, step) in exits.iter_mut().zip(&self.steps) {
            *exit &= Run::at(cells, start.wrapping_add_signed(*step)).empty();
        }
        if self.unrestricted {
            exits
        } else {
            self.restricted(exits, &cells[start..])
        }
    }

    #[cold]
    fn restricted(&self, mut exits: [u32; 8], run: &[Cell]) -> [u32; 8] {
        for (heading, stones) in exits.iter_mut().enumerate() {
            for (place, cell) in run[..Run::LENGTH].iter().enumerate() {
                let barred = cell
                    .piece()
                    .is_some_and(|piece| !self.may_slide(piece, heading));
                *stones &= !(u32::from(barred) << place);
            }
        }
        exits
    }

    /// The number of slides that `side` has.
    #[inline]
    pub(crate) fn count(&self, position: &Position, side: Side) -> u64 {
        let mut count = 0;
        for start in self.runs() {
            for stones in &self.exits(&position.cells, side, start) {
                count += u64::from(stones.count_ones());
            }
        }
        count
    }

    /// The number of slides by `side` that would start with a step onto the cell `index`.
    #[inline(always)]
    pub(crate) fn approaches(&self, position: &Position, side: Side, index: usize) -> u64 {
        let mut count = 0;
        for (heading, step) in self.steps.iter().enumerate() {
            let cell = position.cells[index.wrapping_add_signed(-step)];
            let is_free =
                self.unrestricted || cell.piece().is_some_and(|p| self.may_slide(p, heading));
            count += u64::from(cell.belongs_to(side) & is_free);
        }
        count
    }

    /// Calls `visit` with each slide that `side` has.
    #[inline]
    pub(crate) fn each_slide(&self, position: &Position, side: Side, mut visit: impl FnMut(Move)) {
        for start in self.runs() {
            let exits = self.exits(&position.cells, side, start);
            for (heading, mut stones) in exits.into_iter().enumerate() {
                while stones != 0 {
                    visit(self.slide(position, start + stones.trailing_zeros() as usize, heading));
                    stones &= stones - 1;
                }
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
