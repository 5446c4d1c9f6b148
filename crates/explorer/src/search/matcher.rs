//! Follows a pattern along trails.

use crate::Pattern;
use crate::format::{Cell, values};
use crate::trail::{Content, Trail};
use damson_core::{GameState, Side};
use std::io;

/// A pattern on one board. It keeps track of the pattern's squares and no others.
pub(super) struct Matcher {
    /// For each cell, its place among the pattern's squares.
    places: Vec<Option<usize>>,
    wanted: Vec<Content>,
    /// What the usual start has there.
    usual: Vec<Content>,
    to_move: Option<Side>,
}

impl Matcher {
    /// That of `pattern`, for games of the same kind as `usual`, which is at the usual start.
    pub(super) fn new(pattern: &Pattern, usual: &GameState) -> Self {
        let (board, size) = (usual.board(), usual.profile().size);
        let mut places = vec![None; size.width * size.height];
        for (place, square) in pattern.squares.keys().enumerate() {
            places[Cell::of(*square, size).0] = Some(place);
        }
        Self {
            places,
            wanted: pattern.squares.values().copied().map(Content::of).collect(),
            usual: Vec::from_iter(pattern.squares.keys().map(|at| Content::of(board[*at]))),
            to_move: pattern.to_move,
        }
    }

    /// The number of moves after which `trail` first has the pattern.
    pub(super) fn first_fit(&self, trail: &Trail) -> io::Result<Option<usize>> {
        let (mut now, mut steps) = (self.start(trail)?, trail.steps());
        let mut plies = 0;
        while now != self.wanted || !self.has_the_move(trail, plies) {
            let Some(step) = steps.next() else {
                return Ok(None);
            };
            step?.apply(|cell, content| self.put(&mut now, cell, content))?;
            plies += 1;
        }
        Ok(Some(plies))
    }

    fn has_the_move(&self, trail: &Trail, plies: usize) -> bool {
        let is_second = trail.label(plies).is_second();
        self.to_move
            .is_none_or(|side| (side == Side::Second) == is_second)
    }

    fn start(&self, trail: &Trail) -> io::Result<Vec<Content>> {
        let Some(pieces) = trail.start else {
            return Ok(self.usual.clone());
        };
        let mut now = vec![Content::EMPTY; self.wanted.len()];
        for piece in values(pieces) {
            let (cell, content) = piece?;
            self.put(&mut now, cell, content);
        }
        Ok(now)
    }

    fn put(&self, now: &mut [Content], cell: Cell, content: Content) {
        if let Some(Some(place)) = self.places.get(cell.0) {
            now[*place] = content;
        }
    }
}
