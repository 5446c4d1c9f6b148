//! Positions along a line.

use crate::Ply;
use damson_core::GameState;

/// Goes along a line only as far as it is asked to.
pub(crate) struct Cursor<'a> {
    start: &'a GameState,
    game: Option<GameState>,
    played: usize,
}

impl<'a> Cursor<'a> {
    pub(crate) fn new(start: &'a GameState) -> Self {
        Self {
            start,
            game: None,
            played: 0,
        }
    }

    /// The game after `plies`, which must go on from those of the last call. It stops short of an
    /// illegal one.
    pub(crate) fn after(&mut self, plies: &[Ply]) -> &GameState {
        let game = self.game.get_or_insert_with(|| self.start.clone());
        while let Some(ply) = plies.get(self.played)
            && game.play(&ply.path).is_ok()
        {
            self.played += 1;
        }
        game
    }
}
