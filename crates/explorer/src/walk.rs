//! Replays every line of a game.

use damson_core::{GameState, Turn};
use damson_record::{Line, Ply, Record};

/// A position on one line of a game.
pub(crate) struct Visit<'a> {
    /// Its diagram key.
    pub(crate) key: u64,
    /// The moves from the start of the game.
    pub(crate) route: &'a [&'a Ply],
    pub(crate) is_main: bool,
    /// `None` where the line ends.
    pub(crate) next: Option<Onward<'a>>,
}

/// The move that a line goes on with.
pub(crate) struct Onward<'a> {
    pub(crate) ply: &'a Ply,
    pub(crate) turn: Turn,
    /// The diagram key after it.
    pub(crate) key: u64,
}

pub(crate) struct Walk<'a> {
    game: GameState,
    route: Vec<&'a Ply>,
    visit: &'a mut dyn FnMut(&Visit),
}

impl<'a> Walk<'a> {
    /// Has `visit` see the whole main line of `record` in order, and then its variations.
    pub(crate) fn through(record: &'a Record, visit: &'a mut dyn FnMut(&Visit)) {
        let (game, route) = (record.start().clone(), Vec::new());
        Self { game, route, visit }.line(&record.line, true);
    }

    /// The last variation comes first, so that the game only has to be taken back.
    fn line(&mut self, line: &'a Line, is_main: bool) {
        let depth = self.route.len();
        self.follow(&line.plies, is_main);
        let played = line.plies[..self.route.len() - depth].iter().enumerate();
        let forks = played.rev().map(|(place, ply)| (place, &ply.variations));
        for (place, variations) in forks.chain([(0, &line.trials)]) {
            for variation in variations {
                self.game.rewind(depth + place);
                self.route.truncate(depth + place);
                self.line(variation, false);
            }
        }
    }

    fn follow(&mut self, plies: &'a [Ply], is_main: bool) {
        let mut key = self.game.diagram_key();
        for ply in plies {
            let Some(next) = self.play(ply) else { break };
            let before = std::mem::replace(&mut key, next.key);
            self.tell(before, is_main, Some(next));
            self.route.push(ply);
        }
        self.tell(key, is_main, None);
    }

    fn play(&mut self, ply: &'a Ply) -> Option<Onward<'a>> {
        let turn = self.game.play(&ply.path).ok()?;
        let key = self.game.diagram_key();
        Some(Onward { ply, turn, key })
    }

    fn tell(&mut self, key: u64, is_main: bool, next: Option<Onward>) {
        (self.visit)(&Visit {
            key,
            route: &self.route,
            is_main,
            next,
        });
    }
}
