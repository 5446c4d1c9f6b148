//! What the search keeps for each ply.

use super::order::Queue;
use damson_core::{Game, History};

/// A position on the way down the tree. Its buffers are reused, so a search allocates little.
pub(crate) struct Frame<G: Game> {
    pub(crate) position: G::Position,
    pub(crate) clock: G::Clock,
    /// Plies since the last one that made progress.
    pub(crate) quiet: usize,
    pub(super) moves: Vec<G::Move>,
    pub(super) queue: Queue,
    /// The best play from here, last move first. It is kept only within an open window.
    pub(super) line: Vec<G::Move>,
}

impl<G: Game> Frame<G> {
    fn new(position: G::Position, clock: G::Clock, quiet: usize) -> Self {
        Self {
            position,
            clock,
            quiet,
            moves: Vec::new(),
            queue: Queue::default(),
            line: Vec::new(),
        }
    }

    /// The last position of `history`. A game that goes on past a draw by count counts afresh.
    pub(super) fn root(history: &History<G>) -> Self {
        let (game, position) = (history.game(), history.position());
        let clock = match game.drawn_by(history.clock()) {
            Some(_) => game.start_clock(position),
            None => history.clock(),
        };
        Self::new(position.clone(), clock, history.quiet_plies())
    }

    /// The same position and counts, with empty buffers.
    pub(super) fn copy(&self) -> Self {
        Self::new(self.position.clone(), self.clock, self.quiet)
    }

    /// Becomes what `chosen` makes of `parent`.
    #[inline(always)]
    pub(super) fn follow(&mut self, game: &G, parent: &Self, chosen: G::Move) {
        let progress = game.is_progress(&parent.position, chosen);
        self.position.clone_from(&parent.position);
        game.play(&mut self.position, chosen);
        self.clock = game.tick(parent.clock, chosen, &self.position);
        self.quiet = if progress { 0 } else { parent.quiet + 1 };
        self.line.clear();
    }
}
