//! What the project's own programs, training and tuning need.

mod self_play;

pub use crate::book::Book;
pub use crate::level::Novice;
pub use crate::network::{Network, Pattern, Row, Sight, Tail, Windows, time_vectors};
pub use self_play::{Lesson, self_play};

use crate::Tables;
use crate::domains::{Job, Kit, Learner, dispatch};
use crate::search::Tuning;
use damson_core::{GameState, History};
use damson_draughts::{Draughts, Layout};
use damson_games::Typed;
use std::sync::Arc;

/// The network that corrects the hand-written evaluation.
#[derive(Clone, Debug, Default)]
pub enum Evaluation {
    /// The one built in for the game, if any.
    #[default]
    Shipped,
    /// None.
    Handwritten,
    /// This one, which counts for nothing unless it has the game's [`last_square`].
    Given(Arc<Network<i16>>),
}

/// A variation on the engine.
#[derive(Clone, Debug, Default)]
pub struct Recipe {
    /// Its evaluation.
    pub evaluation: Evaluation,
    settings: Vec<(String, i32)>,
    /// Tables that are complete, so that any search may consult them.
    pub(crate) tables: Option<Tables>,
}

impl Recipe {
    /// Changes the search's number called `name`, and returns whether there is one.
    pub fn set(&mut self, name: &str, value: u8) -> bool {
        self.settings.push((name.to_owned(), value.into()));
        { Tuning::CHECKERS }.named(name).is_some()
    }

    /// Makes the tables of `game` for up to `pieces` pieces, and returns whether there are such.
    #[inline] // So that only a program which calls it compiles it.
    pub fn make_tables(&mut self, game: &GameState, pieces: u8) -> bool {
        fn make<L: Layout>(tables: &Tables, game: &Draughts<L>, pieces: u8) -> bool {
            tables.of(game).make(pieces.into(), &|_| {}).is_ok()
        }
        let tables = self.tables.insert(Tables::default());
        match Typed::of(game) {
            Typed::Draughts8(it) => make(tables, it.game(), pieces),
            Typed::Draughts10(it) => make(tables, it.game(), pieces),
            Typed::Draughts12(it) => make(tables, it.game(), pieces),
            Typed::Fission(_) | Typed::Other => false,
        }
    }

    /// Takes over the numbers that `change` sets, and shares its tables if it has any.
    pub fn adopt(&mut self, change: &Self) {
        self.settings.extend_from_slice(&change.settings);
        self.tables = change.tables.clone().or(self.tables.take());
    }

    pub(crate) fn tuning(&self, mut usual: Tuning) -> Tuning {
        for (name, value) in &self.settings {
            if let Some(number) = usual.named(name) {
                *number = *value;
            }
        }
        usual
    }

    /// Its network for `game`.
    pub fn network(&self, game: &GameState) -> Option<Arc<Network<i16>>> {
        match &self.evaluation {
            Evaluation::Shipped => Network::shipped(game.profile()).map(Arc::new),
            Evaluation::Handwritten => None,
            Evaluation::Given(network) => Some(Arc::clone(network)),
        }
    }

    /// An engine on one thread, with a table of `table_mib` MiB.
    pub fn engine(&self, table_mib: usize) -> crate::Engine {
        let mut engine = crate::Engine::new(table_mib, 1).with_tables(None);
        engine.recipe = self.clone();
        engine
    }
}

/// The [`Network::last_square`] for `game`, unless no network can see its board.
pub fn last_square(game: &GameState) -> Option<u8> {
    dispatch(game, Kit::default(), Measure)?
}

struct Measure;

impl Job for Measure {
    type Output = Option<u8>;

    fn run<U: Learner>(self, domain: &U, _history: &History<U::Game>) -> Option<u8> {
        domain.last_square()
    }
}
