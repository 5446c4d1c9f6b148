//! A place in the tree of a record.

use damson_core::{GameState, Refusal, Turn};
use damson_record::{Line, Ply, Record};

/// A line that is being followed, and the number of moves of the game before it.
#[derive(Clone, Copy)]
struct Branch<'a> {
    line: &'a Line,
    before: usize,
}

/// Steps along the main line, and into and out of variations.
pub(super) struct Walk<'a> {
    branch: Branch<'a>,
    /// The lines that it has branched from, the main line first.
    outer: Vec<Branch<'a>>,
    game: GameState,
    turns: Vec<Turn>,
}

impl<'a> Walk<'a> {
    pub(super) fn new(record: &'a Record) -> Self {
        let line = &record.line;
        Self {
            branch: Branch { line, before: 0 },
            outer: Vec::new(),
            game: record.start().clone(),
            turns: Vec::new(),
        }
    }

    pub(super) fn game(&self) -> &GameState {
        &self.game
    }

    /// The moves from the start of the game to here.
    pub(super) fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The line that it is on, and the number of moves of the game before that.
    pub(super) fn line(&self) -> (&'a Line, usize) {
        (self.branch.line, self.branch.before)
    }

    pub(super) fn is_in_variation(&self) -> bool {
        !self.outer.is_empty()
    }

    /// The number of moves of the game at the end of this line.
    pub(super) fn length(&self) -> usize {
        self.branch.before + self.branch.line.plies.len()
    }

    /// The move that led here.
    pub(super) fn last(&self) -> Option<&'a Ply> {
        let index = self.turns.len().checked_sub(self.branch.before + 1)?;
        self.branch.line.plies.get(index)
    }

    /// Goes to the position after `plies` moves, or to the end of the line. Going back past the
    /// first move of a variation leaves it.
    pub(super) fn go_to(&mut self, plies: usize) -> Result<(), Refusal> {
        while plies <= self.branch.before
            && let Some(outer) = self.outer.pop()
        {
            self.branch = outer;
        }
        self.rewind(plies);
        while self.turns.len() < plies.min(self.length()) {
            let ply = &self.branch.line.plies[self.turns.len() - self.branch.before];
            self.turns.push(self.game.play(&ply.path)?);
        }
        Ok(())
    }

    /// Plays the first move of `line`, which must be a variation of the last move, instead of that.
    pub(super) fn enter(&mut self, line: &'a Line) -> Result<(), Refusal> {
        let before = self.turns.len() - 1;
        self.outer
            .push(std::mem::replace(&mut self.branch, Branch { line, before }));
        self.rewind(before);
        self.go_to(before + 1)
    }

    /// Goes back to the move that this variation replaces.
    pub(super) fn leave(&mut self) -> Result<(), Refusal> {
        let before = self.branch.before;
        self.branch = self.outer.pop().unwrap_or(self.branch);
        self.rewind(before);
        self.go_to(before + 1)
    }

    fn rewind(&mut self, plies: usize) {
        if plies < self.turns.len() {
            self.turns.truncate(plies);
            self.game.rewind(plies);
        }
    }
}
