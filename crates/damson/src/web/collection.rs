//! A file of records that the player has opened.

use super::Answer;
use super::catalog::Catalog;
use damson_core::Family;
use damson_record::{Entry, Reader, Record};
use std::sync::Arc;

/// The bytes of the file. They are read again when needed, as they are far smaller than its games.
#[derive(Clone, Default)]
pub(super) struct Collection(Arc<[u8]>);

impl Collection {
    pub(super) const MOST_BYTES: usize = 16 << 20;
    const MOST_GAMES: usize = 100_000;
    /// The games that decide whether a file is of Checkers or of Fission.
    const SAMPLE: usize = 10;

    pub(super) fn new(bytes: &[u8]) -> Self {
        Self(bytes.into())
    }

    pub(super) fn bytes(&self) -> &[u8] {
        &self.0
    }

    /// What `describe` makes of each game.
    pub(super) fn list<T>(&self, catalog: &Catalog, describe: fn(Entry) -> T) -> Answer<Vec<T>> {
        let entries = self.entries(self.family(catalog)?);
        let listed: Vec<T> = entries.take(Self::MOST_GAMES + 1).map(describe).collect();
        match listed.len() {
            count if count <= Self::MOST_GAMES => Ok(listed),
            _ => Err(format!(
                "that file has more than {} games",
                Self::MOST_GAMES
            )),
        }
    }

    /// The game at `index`, counted from 0.
    pub(super) fn record(&self, catalog: &Catalog, index: usize) -> Answer<Record> {
        let entry = self.entries(self.family(catalog)?).nth(index);
        let record = entry.ok_or("the file has no such game")?.record;
        record.map_err(|rejected| rejected.faults[0].to_string())
    }

    fn entries<'a>(&'a self, family: &'a dyn Family) -> impl Iterator<Item = Entry> {
        Reader::new(self.bytes(), family).map_while(Result::ok)
    }

    /// The game that the first records replay under or name. A record that does neither is taken
    /// for Checkers, whose records need no tags.
    fn family<'a>(&self, catalog: &'a Catalog) -> Answer<&'a dyn Family> {
        let checkers = damson_draughts::Checkers.about().name;
        let merit = |family: &&dyn Family| {
            let name = family.about().name;
            let is_named = |entry: &Entry| entry.tags().get("DamsonGame") == Some(&name);
            let sample = self.entries(*family).take(Self::SAMPLE);
            let fitting = sample.filter(|entry| entry.record.is_ok() || is_named(entry));
            (fitting.count(), name == checkers)
        };
        let best = catalog.families().max_by_key(merit);
        best.map_or_else(|| catalog.family(&checkers), Ok)
    }
}
