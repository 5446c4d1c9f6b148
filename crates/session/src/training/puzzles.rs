//! Picks puzzles for a player.

use super::ledger::Ledger;
use super::progress::{Key, Progress};
use damson_core::GameState;
use damson_play::{Controller, Exercise};
use damson_puzzles::{Criteria, Pack, Puzzle, Query};
use damson_text::{Message, message};
use fastrand::Rng;
use std::collections::HashMap;
use std::num::NonZeroUsize;

pub(super) struct Puzzles {
    rules: GameState,
    criteria: Criteria,
    /// The lines of the pack that meet them.
    shipped: Vec<String>,
    /// How many more may be set, if the player has said.
    left: Option<usize>,
    /// When each was last set in this sitting, so that one that is skipped stays away for a while.
    set: HashMap<Key, u64>,
}

impl Puzzles {
    /// How far from the player's rating one may be and still count as the nearest.
    const SPREAD: u32 = 150;

    pub(super) fn new(
        rules: GameState,
        criteria: Criteria,
        count: Option<NonZeroUsize>,
    ) -> Result<Self, Message> {
        Ok(Self {
            shipped: Pack::select(rules.profile(), criteria)?,
            rules,
            criteria,
            left: count.map(NonZeroUsize::get),
            set: HashMap::new(),
        })
    }

    /// Counts one more as set, or says that the player has had all that they asked for.
    pub(super) fn count_off(&mut self) -> Result<&mut Self, Message> {
        if let Some(left) = &mut self.left {
            *left = left
                .checked_sub(1)
                .ok_or(message!("training-last-puzzle"))?;
        }
        Ok(self)
    }

    /// A failure that is due, or else a new one near the player's rating, or else one mined for them.
    pub(super) fn next(&mut self, ledger: &Ledger, random: &mut Rng) -> Controller {
        let (progress, now) = (ledger.read(self.rules.profile()), Ledger::now());
        let is_recent = |time: u64| now < time + Progress::SHORTEST_INTERVAL;
        self.set.retain(|_, time| is_recent(*time));
        let chosen = self.choose(&progress, now, random);
        let chosen = chosen.and_then(|it| Some((it.key, Puzzle::read(it.line, &self.rules)?)));
        self.set.extend(chosen.as_ref().map(|(key, _)| (*key, now)));
        match chosen {
            Some((_, puzzle)) => Controller::drilling(Exercise::puzzle(puzzle)),
            None => Controller::seeking(
                self.rules.clone(),
                Query::Mine(self.criteria, random.u64(..)),
            ),
        }
    }

    fn choose<'a>(
        &'a self,
        progress: &'a Progress,
        now: u64,
        random: &mut Rng,
    ) -> Option<Listed<'a>> {
        let is_fresh = |it: &Listed| !self.set.contains_key(&it.key);
        let due = progress
            .due_puzzles(now)
            .filter(|it| self.criteria.admits(it));
        let mut due = due.filter_map(Listed::of);
        let shipped = self.shipped.iter().filter_map(|line| Listed::of(line));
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
