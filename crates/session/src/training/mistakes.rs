//! Goes through the user's games for their mistakes.

use super::ledger::Ledger;
use super::progress::Key;
use crate::open_game::OpenGame;
use damson_core::Family;
use damson_play::{Ask, Controller, Exercise, View};
use damson_store::Names;
use damson_text::{Message, message};
use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;

/// Reads each game only when the mistakes of the later ones have run out.
pub(super) struct Mistakes {
    family: Arc<dyn Family>,

    /// What the user is called, by which their side of another program's game is known.
    names: Names,
    /// The games that are still to be read.
    games: VecDeque<PathBuf>,
    /// Whether the user named the game, so that all its mistakes are set, whoever made them.
    sets_all: bool,
    pending: VecDeque<Exercise>,
    /// The games and the mistakes that have turned up.
    counts: (usize, usize),
}

impl Mistakes {
    pub(super) fn new(
        family: Arc<dyn Family>,
        games: VecDeque<PathBuf>,
        sets_all: bool,

        names: Names,
    ) -> Self {
        Self {
            names,
            family,
            games,
            sets_all,
            pending: VecDeque::new(),
            counts: (0, 0),
        }
    }

    pub(super) fn take_from(&mut self, game: &View) {
        let found = Exercise::mistakes(game, |plies| self.is_wanted(game, plies));
        self.counts = (self.counts.0 + 1, self.counts.1 + found.len());
        self.pending.extend(found);
    }

    pub(super) fn next(&mut self, ledger: &Ledger) -> Result<OpenGame, Message> {
        loop {
            if let Some(exercise) = self.next_due(ledger) {
                let drill = Controller::drilling(exercise);
                return Ok(OpenGame::new(&ledger.context.data, drill));
            }
            let mut game = self.next_game(ledger).ok_or_else(|| self.farewell())?;
            if needs_review(&game.controller.view()) && game.controller.apply(Ask::REVIEW).is_ok() {
                return Ok(game);
            }
            self.take_from(&game.controller.view());
        }
    }

    fn next_due(&mut self, ledger: &Ledger) -> Option<Exercise> {
        std::iter::from_fn(|| self.pending.pop_front()).find(|exercise| {
            let (progress, key) = (ledger.read(exercise.start.profile()), Key::of(exercise));
            self.sets_all || !progress.has_seen(key) || progress.is_due(key, Ledger::now())
        })
    }

    fn next_game(&mut self, ledger: &Ledger) -> Option<OpenGame> {
        loop {
            let path = self.games.pop_front()?;
            let game = OpenGame::kept(&ledger.context.data, &path, self.family.as_ref());
            if let Some(game) = game.ok().filter(|game| self.is_worth_reading(game)) {
                return Some(game);
            }
        }
    }

    fn is_worth_reading(&self, game: &OpenGame) -> bool {
        let view = game.controller.view();
        let has_own_move = (0..view.game.turns().len()).any(|plies| self.is_wanted(&view, plies));
        game.path().is_some() && has_own_move
    }

    /// Whether a mistake in the move after the first `plies` of `game` is set.
    fn is_wanted(&self, game: &View, plies: usize) -> bool {
        let side = game.game.turns()[plies].side;
        self.sets_all && !game.seating.is_computer(side) || is_own_move(game, plies, &self.names)
    }

    fn farewell(&self) -> Message {
        match self.counts {
            (0, _) => message!("mistakes-no-games"),
            (_, 0) => message!("mistakes-none"),
            (_, _) => message!("mistakes-done"),
        }
    }
}

/// Whether the move after the first `plies` of `game` is that of the user, who has these `names`.
pub(super) fn is_own_move(game: &View, plies: usize, names: &Names) -> bool {
    let side = game.game.turns()[plies].side;
    let is_named = (game.header.player(side)).is_some_and(|it| names.has(it));
    !game.seating.is_computer(side) && (is_named || !game.studied.covers(plies))
}

/// A game on the clock that is not over is left alone, since opening it would start the clock.
fn needs_review(game: &View) -> bool {
    !game.is_reviewed() && (game.outcome.is_some() || game.clock.is_none())
}
