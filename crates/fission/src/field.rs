//! The move generator: a walled grid of bytes, and the kinds of stone as tables over it.

mod special;

use crate::behaviour::{Behaviour, ByHeading};
use crate::cell::Cell;
use crate::run::Run;
use crate::{Effect, Move, Offset, Position};
use damson_core::{Piece, Side, Size, Square};
use either::Either;

/// How the cells of a [`Position`] are laid out, and how stones behave on them.
///
/// Rows follow each other with wall between them, thick enough that no slide or blast needs to
/// check for the edge.
pub(crate) struct Field {
    size: Size,
    wall: usize,
    stride: usize,
    steps: ByHeading<isize>,
    kinds: Vec<Behaviour>,
    /// By kind: the distances, in cells, from the landing square to those cleared when it is hit.
    blasts: Vec<ByHeading<Vec<isize>>>,
    /// Whether every kind [is plain](crate::Fission::is_plain).
    pub(crate) plain: bool,
    /// Whether every kind slides in all eight directions.
    unrestricted: bool,
}

impl Field {
    /// The side of the square board that fills two [`Run`]s.
    const SMALL: usize = 8;

    pub(crate) fn new(kinds: Vec<Behaviour>, size: Size) -> Self {
        let wall = kinds.iter().map(Behaviour::reach).fold(1, usize::max);
        let stride = size.width + wall;
        let blasts = |kind: &Behaviour| kind.when_hit.each_ref().map(|it| distances(it, stride));
        Self {
            size,
            wall,
            stride,
            steps: Offset::AROUND.map(|way| distance(way, stride)),
            blasts: kinds.iter().map(blasts).collect(),
            plain: kinds.iter().all(Behaviour::is_plain),
            unrestricted: kinds.iter().all(|kind| !kind.ranges.contains(&0)),
            kinds,
        }
    }

    /// The position with `stone(square)` on each square.
    pub(crate) fn fill(&self, side: Side, stone: impl Fn(Square) -> Option<Piece>) -> Position {
        let length = self.end() + self.wall * (self.stride + 1) + Run::LENGTH;
        let mut position = Position::empty(vec![Cell::WALL; length].into(), side);
        for square in self.size.squares() {
            let index = self.index(square);
            position.cells[index] = Cell::EMPTY;
            position.put(index, stone(square).map_or(Cell::EMPTY, Cell::of));
        }
        position
    }

    #[inline(always)]
    pub(crate) fn index(&self, square: Square) -> usize {
        (square.row + self.wall) * self.stride + square.column + self.wall
    }

    #[inline(always)]
    pub(crate) fn square(&self, index: usize) -> Square {
        let (row, column) = (index / self.stride, index % self.stride);
        Square::new(row - self.wall, column - self.wall)
    }

    /// The index after that of the last square.
    #[inline(always)]
    fn end(&self) -> usize {
        self.index(Square::new(self.size.height - 1, self.size.width))
    }

    #[inline(always)]
    pub(crate) fn behaviour(&self, piece: Piece) -> &Behaviour {
        &self.kinds[usize::from(piece.kind)]
    }

    #[inline(always)]
    pub(crate) fn may_slide(&self, piece: Piece, heading: usize) -> bool {
        self.behaviour(piece).ranges[heading] > 0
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
                let barred = cell.piece().is_some_and(|it| !self.may_slide(it, heading));
                *stones &= !(u32::from(barred) << place);
            }
        }
        exits
    }

    /// The number of slides that `side` has.
    #[inline(always)]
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
        if self.plain {
            self.each_full_slide(position, side, visit);
        } else {
            let special = |full| visit(self.special_slide(position, full));
            self.each_full_slide(position, side, special);
        }
    }

    #[inline(always)]
    fn each_full_slide(&self, position: &Position, side: Side, mut visit: impl FnMut(Move)) {
        for start in self.runs() {
            let exits = self.exits(&position.cells, side, start);
            for (heading, mut stones) in exits.into_iter().enumerate() {
                while stones != 0 {
                    let from = start + stones.trailing_zeros() as usize;
                    visit(self.full_slide(position, from, heading));
                    stones &= stones - 1;
                }
            }
        }
    }

    /// The slide from `from` towards `heading`. It ends on `from` if there is no room.
    pub(crate) fn slide(&self, position: &Position, from: usize, heading: usize) -> Move {
        self.special_slide(position, self.full_slide(position, from, heading))
    }

    #[inline(always)]
    fn full_slide(&self, position: &Position, from: usize, heading: usize) -> Move {
        let step = self.steps[heading];
        let mut beyond = from.wrapping_add_signed(step);
        while position.cells[beyond] == Cell::EMPTY {
            beyond = beyond.wrapping_add_signed(step);
        }
        Move {
            from: from as u32,
            to: beyond.wrapping_add_signed(-step) as u32,
            heading: heading as u8,
            blasts: position.cells[beyond] != Cell::WALL,
        }
    }

    /// Makes `chosen` on the cells of `position`.
    #[inline(always)]
    pub(crate) fn play(&self, position: &mut Position, chosen: Move) {
        if !self.plain {
            return self.special_play(position, chosen);
        }
        position.shift(chosen);
        for index in self.blast(position, chosen) {
            position.lift(index);
        }
    }

    /// The index of the cell that stops `chosen`.
    #[inline(always)]
    pub(crate) fn obstacle(&self, chosen: Move) -> usize {
        (chosen.to as usize).wrapping_add_signed(self.steps[chosen.heading()])
    }

    /// The indices that are cleared by the stone that `chosen` hits, if it hits one.
    #[inline(always)]
    fn blast(&self, position: &Position, chosen: Move) -> impl Iterator<Item = usize> + use<'_> {
        let struck = position.cells[self.obstacle(chosen)].piece();
        let blasts = struck.map(|piece| &self.blasts[usize::from(piece.kind)]);
        let blast = blasts.map_or(&[][..], |blasts| &blasts[chosen.heading()]);
        blast
            .iter()
            .map(move |away| (chosen.to as usize).wrapping_add_signed(*away))
    }

    /// The stones that `chosen` removes or changes, row by row.
    #[inline(always)]
    pub(crate) fn effects(
        &self,
        position: &Position,
        chosen: Move,
    ) -> impl Iterator<Item = Effect> {
        let removal = move |at| Some(Effect::new(at, position.after_shift(chosen, at)?, None));
        if self.plain {
            Either::Left(self.blast(position, chosen).filter_map(removal))
        } else {
            Either::Right(self.special_effects(position, chosen).into_iter())
        }
    }
}

/// The distance of each of `offsets` in cells, once, from the lowest.
fn distances(offsets: &[Offset], stride: usize) -> Vec<isize> {
    let mut distances: Vec<isize> = offsets.iter().map(|at| distance(*at, stride)).collect();
    distances.sort_unstable();
    distances.dedup();
    distances
}

fn distance(offset: Offset, stride: usize) -> isize {
    isize::from(offset.rows) * stride as isize + isize::from(offset.columns)
}
