//! All that a value depends on.

use crate::value::Value;
use damson_core::Game;

/// A position with its move counts.
pub(crate) struct State<G: Game> {
    pub(crate) position: G::Position,
    pub(crate) clock: G::Clock,
}

impl<G: Game> State<G> {
    pub(crate) fn new(position: &G::Position, clock: G::Clock) -> Self {
        let position = position.clone();
        Self { position, clock }
    }

    pub(crate) fn after(&self, game: &G, chosen: G::Move) -> Self {
        let mut child = Self::new(&self.position, self.clock);
        child.follow(game, self, chosen);
        child
    }

    /// Becomes what `chosen` leads to from `parent`.
    #[inline]
    pub(crate) fn follow(&mut self, game: &G, parent: &Self, chosen: G::Move) {
        self.position.clone_from(&parent.position);
        game.play(&mut self.position, chosen);
        self.clock = game.tick(parent.clock, chosen, &self.position);
    }

    /// Lists the moves, and gives the value if the game is over.
    #[inline]
    pub(crate) fn expand(&self, game: &G, moves: &mut Vec<G::Move>) -> Option<Value> {
        game.moves(&self.position, moves);
        if moves.is_empty() {
            let mover = game.side_to_move(&self.position);
            return Some(Value::of_end(game.winner(&self.position), mover));
        }
        game.drawn_by(self.clock).map(|_| Value::DRAW)
    }
}
