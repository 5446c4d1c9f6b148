//! The search domain of a game from outside Damson, which brings only an evaluation.

use crate::Report;
use crate::engine::Searching;
use crate::search::{SearchDomain, Tension, Threats, Tuning};
use damson_core::{Game, GameState, Square};
use std::any::Any;

type Evaluate<G> = fn(&G, &<G as Game>::Position) -> i32;

/// The search, as it is compiled for one such game in that game's own crate.
pub(crate) type Searcher = Box<dyn Fn(&GameState, Searching) -> Option<Report>>;

/// What [`Game::searcher`] returns, so that the computer can play, hint at and review a `G`.
///
/// `evaluate` gives the points of the side to move, in a position that does not end the game. A lead
/// of [`Score::PIECE`](crate::Score::PIECE) should win about four games in five.
pub fn searcher<G: Game>(evaluate: Evaluate<G>) -> Box<dyn Any> {
    let searcher: Searcher = Box::new(move |state, searching| {
        let history = state.history::<G>()?;
        let game = history.game();
        searching.search(&OutsideDomain { game, evaluate }, history)
    });
    Box::new(searcher)
}

/// A capture may be worth nothing in such a game, so every move is searched as a quiet one.
struct OutsideDomain<'a, G: Game> {
    game: &'a G,
    evaluate: Evaluate<G>,
}

impl<G: Game> SearchDomain for OutsideDomain<'_, G> {
    type Game = G;
    type Memory = ();

    const TUNING: Tuning = Tuning::FISSION;

    fn game(&self) -> &G {
        self.game
    }

    fn is_decided(&self, position: &G::Position) -> bool {
        self.game.outcome(position).is_some()
    }

    fn pieces(&self, position: &G::Position) -> u32 {
        self.game.unpack(position).pieces().count() as u32
    }

    fn evaluate(&self, position: &G::Position, _memory: &mut ()) -> i32 {
        (self.evaluate)(self.game, position)
    }

    fn threats(&self, _position: &G::Position) -> Threats {
        Threats {
            tension: Tension::Calm,
            is_threatened: false,
        }
    }

    fn captures(&self, _position: &G::Position, moves: &mut Vec<G::Move>) {
        moves.clear();
    }

    fn gain(&self, _position: &G::Position, _chosen: G::Move) -> i32 {
        0
    }

    fn label(&self, chosen: G::Move) -> usize {
        let (size, (from, to)) = (self.game.profile().size, self.game.ends(chosen));
        let index = |square: Square| square.row * size.width + square.column;
        index(from) * size.width * size.height + index(to)
    }
}
