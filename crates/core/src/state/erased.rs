//! The object-safe face of a [`History`].

use crate::{
    Board, Game, GameState, History, Notation, Outcome, Path, Perft, PerftCount, Profile, Refusal,
    SetupError, Side, Turn,
};
use std::any::Any;

/// Each method is documented on [`GameState`].
pub(super) trait Erased: Any + Send + Sync {
    fn duplicate(&self) -> GameState;
    fn with_board(&self, board: &Board, side: Side) -> Result<GameState, SetupError>;
    fn without_history(&self) -> GameState;
    fn profile(&self) -> &Profile;
    fn board(&self) -> Board;
    fn side_to_move(&self) -> Side;
    fn plies(&self) -> usize;
    fn paths(&self) -> Vec<Path>;
    fn key(&self) -> u64;
    fn diagram_key(&self) -> u64;
    fn position_text(&self) -> String;
    fn custom_start(&self) -> Option<String>;
    fn legal_turns(&self, paths_each: usize) -> Vec<Turn>;
    fn example_turn(&self) -> Option<Turn>;
    fn fits(&self, path: &Path) -> Vec<Turn>;
    fn resolve(&self, path: &Path, notation: Notation) -> Result<Turn, Refusal>;
    fn play(&mut self, path: &Path) -> Result<Turn, Refusal>;
    fn rewind(&mut self, plies: usize);
    fn outcome(&self) -> Option<Outcome>;
    fn outcome_after(&self, path: &Path) -> Option<Outcome>;
    fn searcher(&self) -> Option<Box<dyn Any>>;
    fn claim(&self) -> Option<Outcome>;
    fn must_capture(&self) -> bool;
    fn perft(&self, perft: Perft, progress: &(dyn Fn(usize, usize) + Sync)) -> PerftCount;
}

impl<G: Game> Erased for History<G> {
    fn duplicate(&self) -> GameState {
        self.clone().into()
    }

    fn with_board(&self, board: &Board, side: Side) -> Result<GameState, SetupError> {
        let start = self.game().pack(board, side)?;
        Ok(Self::new(self.game().clone(), start).into())
    }

    fn without_history(&self) -> GameState {
        Self::new(self.game().clone(), self.position().clone()).into()
    }

    fn profile(&self) -> &Profile {
        self.game().profile()
    }

    fn board(&self) -> Board {
        self.game().unpack(self.position())
    }

    fn side_to_move(&self) -> Side {
        self.game().side_to_move(self.position())
    }

    fn plies(&self) -> usize {
        self.played().len()
    }

    fn paths(&self) -> Vec<Path> {
        let (game, mut position) = (self.game(), self.start().clone());
        let follow = |chosen: &G::Move| {
            let path = game.paths(&position, *chosen).into_iter().next();
            game.play(&mut position, *chosen);
            path
        };
        self.played().iter().filter_map(follow).collect()
    }

    fn key(&self) -> u64 {
        self.game().key(self.position())
    }

    fn diagram_key(&self) -> u64 {
        self.game().diagram_key(self.position())
    }

    fn position_text(&self) -> String {
        self.game().write_position(self.position())
    }

    fn custom_start(&self) -> Option<String> {
        let custom = *self.start() != self.game().start();
        custom.then(|| self.game().write_position(self.start()))
    }

    fn legal_turns(&self, paths_each: usize) -> Vec<Turn> {
        self.turns(&self.legal_moves(), paths_each)
    }

    fn example_turn(&self) -> Option<Turn> {
        let moves = self.legal_moves();
        if moves.is_empty() {
            return None;
        }
        let place = |index: &u32| {
            let (from, to) = self.game().ends(moves[*index as usize]);
            (from.column, to, *index)
        };
        let mut order = Vec::from_iter(0..moves.len() as u32);
        let place: &dyn Fn(&u32) -> _ = &place;
        let (_, index, _) = order.select_nth_unstable_by_key(moves.len() / 3, place);
        Some(self.turn(moves[*index as usize]))
    }

    fn fits(&self, path: &Path) -> Vec<Turn> {
        let fits = Self::fits(self, path).into_iter();
        fits.map(|(_, turn)| turn).collect()
    }

    fn resolve(&self, path: &Path, notation: Notation) -> Result<Turn, Refusal> {
        Ok(Self::resolve(self, path, notation)?.1)
    }

    fn play(&mut self, path: &Path) -> Result<Turn, Refusal> {
        let (chosen, turn) = Self::resolve(self, path, self.game().profile().notation)?;
        Self::play(self, chosen);
        Ok(turn)
    }

    fn rewind(&mut self, plies: usize) {
        Self::rewind(self, plies);
    }

    fn outcome(&self) -> Option<Outcome> {
        Self::outcome(self)
    }

    fn outcome_after(&self, path: &Path) -> Option<Outcome> {
        let (chosen, _) = Self::resolve(self, path, Notation::Coordinates).ok()?;
        Self::outcome_after(self, chosen)
    }

    fn searcher(&self) -> Option<Box<dyn Any>> {
        self.game().searcher()
    }

    fn claim(&self) -> Option<Outcome> {
        Self::claim(self)
    }

    fn must_capture(&self) -> bool {
        self.game().must_capture(self.position())
    }

    fn perft(&self, perft: Perft, progress: &(dyn Fn(usize, usize) + Sync)) -> PerftCount {
        perft.run(self, progress)
    }
}
