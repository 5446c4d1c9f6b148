//! A look one move ahead, at a cost that does not grow with the game.

use crate::domains::{Job, Kit, Learner, dispatch};
use damson_core::{Game, GameState, History, Outcome, Turn};

/// What a move leads to.
pub(crate) struct Preview {
    /// A new game that starts in the position after it.
    pub(crate) game: GameState,
    /// The result after it, with the repetitions and counts of the game so far.
    pub(crate) outcome: Option<Outcome>,
}

impl Preview {
    /// `None` unless `turn` is legal in `game`, and that is Checkers or Fission.
    pub(crate) fn of(game: &GameState, turn: &Turn) -> Option<Self> {
        dispatch(game, Kit::default(), Previewing(turn))?
    }
}

struct Previewing<'a>(&'a Turn);

impl Job for Previewing<'_> {
    type Output = Option<Preview>;

    fn run<U: Learner>(self, _domain: &U, history: &History<U::Game>) -> Option<Preview> {
        let (game, mut position) = (history.game(), history.position().clone());
        let (chosen, _) = history
            .resolve(&self.0.path, game.profile().notation)
            .ok()?;
        game.play(&mut position, chosen);
        Some(Preview {
            game: History::new(game.clone(), position).into(),
            outcome: history.outcome_after(chosen),
        })
    }
}
