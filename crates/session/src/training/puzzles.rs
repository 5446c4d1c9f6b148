//! Picks puzzles for a player.

use super::ledger::Ledger;
use super::progress::{Key, Progress};
use damson_core::GameState;
use damson_play::{Controller, Exercise};
use damson_puzzles::{Pack, Puzzle, Query};
use fastrand::Rng;
use std::collections::HashMap;

pub(super) struct Puzzles {
    rules: GameState,
    pack: Option<Pack>,
    /// When each was last set in this sitting, so that one that is skipped stays away for a while.
    set: HashMap<Key, u64>,
}

impl Puzzles {
    /// How far from the player's rating one may be and still count as the nearest.
    const SPREAD: u32 = 150;

    pub(super) fn new(rules: GameState) -> Self {
        Self {
            pack: Pack::of(rules.profile()),
            rules,
            set: HashMap::new(),
        }
    }

    /// A failure that is due, or else a new one near the player's rating, or else one mined for them.
    pub(super) fn next(&mut self, ledger: &Ledger, random: &mut Rng) -> Controller {
        let (progress, now) = (ledger.read(self.rules.profile()), Ledger::now());
        let is_recent = |time: u64| now < time + Progress::SHORTEST_INTERVAL;
        self.set.retain(|_, time| is_recent(*time));
        let chosen = self.choose(&progress, now, random);
        self.set.extend(chosen.as_ref().map(|it| (it.key, now)));
        match chosen.and_then(|it| Puzzle::read(it.line, &self.rules)) {
            Some(puzzle) => Controller::drilling(Exercise::puzzle(puzzle)),
            None => Controller::seeking(self.rules.clone(), Query::Mine(random.u64(..))),
        }
    }

    fn choose<'a>(&self, progress: &'a Progress, now: u64, random: &mut Rng) -> Option<Listed<'a>> {
        let is_fresh = |it: &Listed| !self.set.contains_key(&it.key);
        let mut due = progress.due_puzzles(now).filter_map(Listed::of);
        let lines = self.pack.iter().flat_map(Pack::lines);
        let shipped = lines.filter_map(Listed::of);
        let new = shipped.filter(|it| is_fresh(it) && !progress.has_seen(it.key));
        let gap = |it: &Listed| it.rating.abs_diff(progress.rating);
        let distance = |it: &Listed| gap(it).saturating_add(random.u32(..Self::SPREAD));
        due.find(is_fresh).or_else(|| new.min_by_key(distance))
    }
}

/// A puzzle that has not been read yet.
struct Listed<'a> {
    rating: i32,
    key: Key,
    line: &'a str,
}

impl<'a> Listed<'a> {
    fn of(line: &'a str) -> Option<Self> {
        let (rating, placement) = Puzzle::outline(line)?;
        let (rating, key) = (rating.into(), Key::of_puzzle(placement));
        Some(Self { rating, key, line })
    }
}
