//! Questions about a whole corpus.

mod upkeep;

use crate::sieve::Sieve;
use crate::volume::{Finds, Volume};
use crate::{Cache, Card, Corpus, Hit, Match, Notice, Opening, Report, Scope, Search, Variant};
use damson_core::GameState;
use damson_text::Message;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io;
use std::ops::Range;

/// The volumes of a corpus. A question first makes whichever are missing, out of date or damaged.
///
/// If the cache cannot take a volume, that is made in memory. So a question fails only if a volume
/// is damaged as soon as it has been made, or a document changes under a [`Hit`].
pub struct Index<'a> {
    corpus: &'a Corpus<'a>,
    cache: &'a dyn Cache,
    progress: &'a dyn Fn(u64, u64),
    slots: Vec<Slot>,
    trouble: Option<Message>,
}

struct Slot {
    documents: Range<usize>,
    volume: Option<Volume>,
}

impl Index<'_> {
    /// Each kind of game that the corpus has, with its number of games, the commonest first.
    ///
    /// # Errors
    /// See [`Index`].
    pub fn variants(&mut self) -> io::Result<Vec<(Variant, usize)>> {
        let mut counts = BTreeMap::new();
        let listed = self.ask_all(|volume| Ok(volume.contents.variants.clone()))?;
        for (variant, games) in listed.into_iter().flatten() {
            *counts.entry(variant).or_default() += games;
        }
        let mut counts = Vec::from_iter(counts);
        counts.sort_by_key(|(_, games)| Reverse(*games));
        Ok(counts)
    }

    /// How the reading of each document went.
    ///
    /// # Errors
    /// See [`Index`].
    pub fn reports(&mut self) -> io::Result<Vec<Report>> {
        let reports = self.ask_all(|volume| Ok(volume.contents.reports.clone()))?;
        Ok(reports.into_iter().flatten().collect())
    }

    /// What there is to tell about each document, in the order of its games.
    ///
    /// # Errors
    /// See [`Index`].
    pub fn notices(&mut self) -> io::Result<Vec<Vec<Notice>>> {
        let by_volume = self.ask_all(Volume::notices)?;
        Ok(by_volume.into_iter().flatten().collect())
    }

    /// What was played in the position of `game`, under its rules, within `scope`.
    ///
    /// # Errors
    /// See [`Index`].
    pub fn explore(&mut self, game: &GameState, scope: &Scope) -> io::Result<Opening> {
        let mut all = Finds::default();
        for finds in self.ask_all(|volume| volume.find(game, scope))? {
            all.extend(finds);
        }
        Ok(Opening::new(game, all))
    }

    /// The games that match `search`, in the order of the documents. It has none that cannot be set up.
    ///
    /// # Errors
    /// See [`Index`].
    pub fn search(&mut self, search: &mut Search) -> io::Result<Vec<(Hit, Match)>> {
        for (variant, _) in self.variants()? {
            search.prepare(&variant);
        }
        let catches = self.ask_all(|volume| Sieve::run(volume, search))?;
        let mut matches = Vec::new();
        for (hit, found, fit) in catches.into_iter().flatten() {
            if search.keeps(fit) {
                matches.push((hit, found));
            }
        }
        Ok(matches)
    }

    /// The card of each of `hits`, after the place of its document in the corpus.
    ///
    /// # Errors
    /// See [`Index`].
    pub fn cards(&mut self, hits: &[Hit]) -> io::Result<Vec<(usize, Card)>> {
        let mut cards = Vec::with_capacity(hits.len());
        for batch in hits.chunk_by(Hit::is_same_batch) {
            let first = self.slots[batch[0].volume].documents.start;
            let found = self.ask(batch[0].volume, |volume| volume.cards(batch))?;
            cards.extend(found.into_iter().map(|(place, card)| (first + place, card)));
        }
        Ok(cards)
    }

    /// As much of the game of `hit` as is sound, as the text of a record.
    ///
    /// # Errors
    /// See [`Index`].
    pub fn record(&mut self, hit: Hit) -> io::Result<String> {
        self.ask(hit.volume, |volume| volume.record(hit.game))
    }

    fn ask_all<T>(&mut self, question: impl Fn(&Volume) -> io::Result<T>) -> io::Result<Vec<T>> {
        let places = 0..self.slots.len();
        places.map(|place| self.ask(place, &question)).collect()
    }

    fn ask<T>(
        &mut self,
        place: usize,
        question: impl Fn(&Volume) -> io::Result<T>,
    ) -> io::Result<T> {
        if let Some(Ok(answer)) = self.slots[place].volume.as_ref().map(&question) {
            return Ok(answer);
        }
        self.make(place)?;
        let volume = self.slots[place].volume.as_ref();
        question(volume.ok_or(io::ErrorKind::NotFound)?)
    }
}
