//! A file of records that the player has opened.

use crate::catalog::Catalog;
use crate::error::Answer;
use damson_core::{Family, Side};
use damson_record::{Encoding, Entry as RecordEntry, Reader, Tags, searchable};
use damson_session::{OpenGame, PackedGame};
use damson_store::Filter;
use serde::Serialize;
use std::cmp::Reverse;
use std::sync::{Arc, OnceLock};

/// The bytes of the file, and its games once they are asked for. Clones share both.
#[derive(Clone)]
pub(crate) struct Collection {
    bytes: Arc<[u8]>,
    encoding: Option<Encoding>,
    catalog: Catalog,
    games: Arc<OnceLock<Games>>,
}

struct Games {
    family: Arc<dyn Family>,
    listed: Vec<Entry>,
    fingerprint: String,
}

/// One line in the list of a collection's games.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Entry {
    index: usize,
    title: String,
    about: String,
    pub(crate) error: Option<String>,
    #[serde(skip)]
    pub(crate) game: PackedGame,
    #[serde(skip)]
    searchable: String,
}

impl Collection {
    pub(crate) const MOST_BYTES: usize = 16 << 20;
    const MOST_GAMES: usize = 100_000;
    /// The games that decide which game a file is of.
    const SAMPLE: usize = 10;

    pub(crate) fn new(bytes: &[u8], encoding: Option<Encoding>, catalog: &Catalog) -> Self {
        Self {
            bytes: bytes.into(),
            encoding,
            catalog: catalog.clone(),
            games: Arc::default(),
        }
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub(crate) fn encoding(&self) -> Option<Encoding> {
        self.encoding
    }

    pub(crate) fn list(&self) -> Answer<&[Entry]> {
        match &self.games().listed[..] {
            games if games.len() <= Self::MOST_GAMES => Ok(games),
            _ => Err(format!("that file has more than {} games", Self::MOST_GAMES).into()),
        }
    }

    /// The game at `index`, counted from 0, as far as it is sound.
    pub(crate) fn open(&self, index: usize) -> Answer<OpenGame> {
        let Games { family, listed, .. } = self.games();
        let listed = listed.get(index).ok_or("the file has no such game")?;
        Ok(listed
            .game
            .open(&self.catalog.context.data, family.as_ref(), "")?)
    }

    /// The game that its records are of.
    pub(crate) fn game(&self) -> Arc<dyn Family> {
        Arc::clone(&self.games().family)
    }

    /// What tells it from another file, or from itself in another encoding.
    pub(crate) fn fingerprint(&self) -> &str {
        &self.games().fingerprint
    }

    fn games(&self) -> &Games {
        self.games.get_or_init(|| {
            let family = self.family();
            let entries = self.entries(family.as_ref()).take(Self::MOST_GAMES + 1);
            let listed = entries.map(|entry| Entry::of(&entry)).collect();
            let (checksum, length) = (crc32fast::hash(&self.bytes), self.bytes.len());
            let encoding = self.encoding.map(|it| it.to_string());
            let fingerprint = format!("{checksum} {length} {encoding:?}");
            Games {
                family,
                listed,
                fingerprint,
            }
        })
    }

    pub(crate) fn entries<'a>(
        &'a self,
        family: &'a dyn Family,
    ) -> impl Iterator<Item = RecordEntry> {
        let reader = Reader::new(self.bytes(), family).in_encoding(self.encoding);
        reader.map_while(Result::ok)
    }

    /// The game that the first records replay under or name.
    fn family(&self) -> Arc<dyn Family> {
        let merit = |family: &Arc<dyn Family>| {
            let name = family.about().name;
            let is_named = |entry: &RecordEntry| entry.tags().get("DamsonGame") == Some(&name);
            let sample = self.entries(family.as_ref()).take(Self::SAMPLE);
            Reverse(
                sample
                    .filter(|entry| entry.record.is_ok() || is_named(entry))
                    .count(),
            )
        };
        let mut families = self.catalog.games.in_reading_order();
        families.sort_by_cached_key(merit);
        families.swap_remove(0)
    }
}

impl Entry {
    fn of(entry: &RecordEntry) -> Self {
        let (title, about) = Self::describe(entry);
        Self {
            index: entry.number - 1,
            searchable: searchable(&format!("{title} {about}")),
            title,
            about,
            error: entry.faults().first().map(ToString::to_string),
            game: PackedGame::of(entry),
        }
    }

    pub(crate) fn matches(&self, filter: &Filter) -> bool {
        filter.accepts(&self.searchable)
    }

    fn describe(entry: &RecordEntry) -> (String, String) {
        let (tags, record) = (entry.tags(), entry.playable());
        let players = match record {
            Some(record) => Side::BOTH
                .iter()
                .flat_map(|it| record.player(*it).and_then(Tags::telling))
                .collect(),
            None => known(tags, &["White", "Black"]),
        };
        let mut about = known(tags, &["Event", "Date", "Result"]);
        let title = match (players.is_empty(), known(tags, &["Event"]).is_empty()) {
            (false, _) => players.join(" – "),
            (true, false) => about.remove(0).to_owned(),
            (true, true) => format!("Game {}", entry.number),
        };
        about.extend(record.map(|record| &*record.start().profile().rules));
        (title, about.join(" · "))
    }
}

/// The values of the tags `names`, but for those that stand for "unknown".
pub(crate) fn known<'a>(tags: &'a Tags, names: &[&str]) -> Vec<&'a str> {
    names
        .iter()
        .filter_map(|name| Tags::telling(tags.get(name)?))
        .collect()
}
