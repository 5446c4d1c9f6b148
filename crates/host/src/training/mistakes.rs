//! Goes through the user's games for their mistakes.

use super::assignment::Assignment;
use super::ledger::Ledger;
use super::progress::Key;
use crate::open_game::OpenGame;
use damson_core::{Family, Profile};
use damson_play::{Ask, Controller, Exercise, View};
use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;

/// Reads each game only when the mistakes of the later ones have run out.
pub(super) struct Mistakes {
    family: Arc<dyn Family>,
    wanted: Box<dyn Fn(&Profile) -> bool + Send>,
    /// The games that are still to be read.
    games: VecDeque<PathBuf>,
    /// Whether mistakes that have been put right are set too.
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
        wanted: Box<dyn Fn(&Profile) -> bool + Send>,
    ) -> Self {
        Self {
            family,
            wanted,
            games,
            sets_all,
            pending: VecDeque::new(),
            counts: (0, 0),
        }
    }

    pub(super) fn take_from(&mut self, game: &View) {
        let found = Exercise::mistakes(game);
        self.counts = (self.counts.0 + 1, self.counts.1 + found.len());
        self.pending.extend(found);
    }

    pub(super) fn next(&mut self, ledger: &Ledger) -> Result<Assignment, String> {
        loop {
            if let Some(exercise) = self.next_due(ledger) {
                return Ok(Controller::drilling(exercise).into());
            }
            let mut game = self.next_game(ledger).ok_or_else(|| self.farewell())?;
            if needs_review(&game.controller.view()) && game.controller.apply(Ask::Review).is_ok() {
                return Ok(Assignment::Review(Box::new(game)));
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
        let (data, family) = (&ledger.context.data, self.family.as_ref());
        let files = std::iter::from_fn(|| self.games.pop_front());
        let mut opened = files.filter_map(|path| OpenGame::kept(data, &path, family).ok());
        opened.find(|game| {
            let view = game.controller.view();
            game.path().is_some()
                && view.seating.people().next().is_some()
                && (self.wanted)(view.profile())
        })
    }

    fn farewell(&self) -> &'static str {
        match self.counts {
            (0, _) => "you have no games to learn from yet: play one, and come back",
            (_, 0) => {
                "the review finds no mistake in your games: play a stronger opponent, or try the puzzles"
            }
            (_, _) => {
                "you have been through all your mistakes for now: those that you missed will come back"
            }
        }
    }
}

/// A game on the clock that is not over is left alone, since opening it would start the clock.
fn needs_review(game: &View) -> bool {
    let is_reviewed = game.tree[game.game.node()].notes.verdict().is_some();
    !is_reviewed && (game.outcome.is_some() || game.clock.is_none())
}
