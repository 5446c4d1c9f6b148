//! A game in progress, whatever its type.

mod erased;

use crate::{
    Board, Game, History, Notation, Outcome, Path, Perft, PerftCount, Profile, Refusal, SetupError,
    Side, Turn,
};
use erased::Erased;
use std::any::Any;
use std::fmt;

/// A [`History`] with its game's type hidden, so that one front end or record serves every game.
pub struct GameState(Box<dyn Erased>);

impl<G: Game> From<History<G>> for GameState {
    #[inline(never)] // So that other crates use the one that a game has compiled.
    fn from(history: History<G>) -> Self {
        Self(Box::new(history))
    }
}

impl Clone for GameState {
    fn clone(&self) -> Self {
        self.0.duplicate()
    }
}

impl fmt::Debug for GameState {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rules, position) = (&self.profile().rules, self.position_text());
        write!(formatter, "{rules} {position}")
    }
}

impl GameState {
    /// `game` at `position`, written in the game's own notation, or else at its usual start.
    ///
    /// # Errors
    /// As [`Game::read_position`].
    pub fn open<G: Game>(game: G, position: Option<&str>) -> Result<Self, SetupError> {
        let start = position.map_or_else(|| Ok(game.start()), |text| game.read_position(text))?;
        Ok(History::new(game, start).into())
    }

    /// A new game under the same rules, from the pieces of `board` with `side` to move.
    ///
    /// # Errors
    /// As [`Game::pack`].
    pub fn with_board(&self, board: &Board, side: Side) -> Result<Self, SetupError> {
        self.0.with_board(board, side)
    }

    /// A new game that starts in the position now. Unlike [`GameState::with_board`], it keeps what
    /// a position holds beside its pieces.
    #[must_use]
    pub fn without_history(&self) -> Self {
        self.0.without_history()
    }

    /// The typed game inside, if it is a `G`.
    pub fn history<G: Game>(&self) -> Option<&History<G>> {
        (self.0.as_ref() as &dyn Any).downcast_ref()
    }

    /// The game's names, colours and notation.
    pub fn profile(&self) -> &Profile {
        self.0.profile()
    }

    /// The pieces now.
    pub fn board(&self) -> Board {
        self.0.board()
    }

    /// The player whose turn it is.
    pub fn side_to_move(&self) -> Side {
        self.0.side_to_move()
    }

    /// The number of moves played, counting both players'.
    pub fn plies(&self) -> usize {
        self.0.plies()
    }

    /// A path for each move that has been played, found by replaying the game.
    pub fn paths(&self) -> Vec<Path> {
        self.0.paths()
    }

    /// A hash of the position now.
    pub fn key(&self) -> u64 {
        self.0.key()
    }

    /// A hash of the pieces now and the side to move, whatever else the position holds.
    pub fn diagram_key(&self) -> u64 {
        self.0.diagram_key()
    }

    /// The position now, in the game's own notation.
    pub fn position_text(&self) -> String {
        self.0.position_text()
    }

    /// The position that the game started in, unless that is the usual one.
    pub fn custom_start(&self) -> Option<String> {
        self.0.custom_start()
    }

    /// Every legal move once. A draw by repetition or count does not empty the list.
    pub fn legal_turns(&self) -> Vec<Turn> {
        self.0.legal_turns(1)
    }

    /// One legal move, well in from the left edge, to show how moves are typed. It makes no other
    /// [`Turn`], of which a large board has a million.
    pub fn example_turn(&self) -> Option<Turn> {
        self.0.example_turn()
    }

    /// Every legal move along each of its paths.
    pub fn legal_paths(&self) -> Vec<Turn> {
        self.0.legal_turns(usize::MAX)
    }

    /// Every legal move that `path` spells out or abbreviates.
    pub fn fits(&self, path: &Path) -> Vec<Turn> {
        self.0.fits(path)
    }

    /// The move that `path` means, without playing it. See [`History::resolve`].
    ///
    /// # Errors
    /// If `path` leaves the board, or fits no legal move or several.
    pub fn resolve(&self, path: &Path, notation: Notation) -> Result<Turn, Refusal> {
        self.0.resolve(path, notation)
    }

    /// Plays the move that `path` means, even after a draw by repetition or count. A refusal
    /// changes nothing, and is written in the game's usual notation.
    ///
    /// # Errors
    /// As [`GameState::resolve`].
    pub fn play(&mut self, path: &Path) -> Result<Turn, Refusal> {
        self.0.play(path)
    }

    /// Takes back every move after the first `plies`, if there are that many.
    pub fn rewind(&mut self, plies: usize) {
        self.0.rewind(plies);
    }

    /// The result, if the rules have ended the game.
    pub fn outcome(&self) -> Option<Outcome> {
        self.0.outcome()
    }

    /// What [`GameState::outcome`] would be after the move that `path` means, if that is legal.
    pub fn outcome_after(&self, path: &Path) -> Option<Outcome> {
        self.0.outcome_after(path)
    }

    /// See [`Game::searcher`].
    pub fn searcher(&self) -> Option<Box<dyn Any>> {
        self.0.searcher()
    }

    /// The draw that the player to move may claim.
    pub fn claim(&self) -> Option<Outcome> {
        self.0.claim()
    }

    /// Whether the player to move must capture.
    pub fn must_capture(&self) -> bool {
        self.0.must_capture()
    }

    /// Counts the games of a given length from here. See [`Perft::run`].
    pub fn perft(&self, perft: Perft, progress: &(dyn Fn(usize, usize) + Sync)) -> PerftCount {
        self.0.perft(perft, progress)
    }
}
