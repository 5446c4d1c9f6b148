//! Reads the blocks of one volume.

use crate::format::{Block, Contents, Ending, Key, Posting, value, values};
use crate::{Blocks, Card, Hit, Notice, PlayerFilter, Results, Scope, Variant};
use damson_core::GameState;
use std::collections::BTreeMap;
use std::io;
use std::sync::Arc;

type Done = io::Result<()>;

/// The index of some documents. Any error means that it is damaged.
pub(crate) struct Volume {
    blocks: Arc<dyn Blocks>,
    pub(crate) contents: Contents,
    /// Its place in the index.
    place: usize,
}

/// The games that have a position.
#[derive(Default)]
pub(crate) struct Finds {
    pub(crate) hits: Vec<Hit>,
    pub(crate) results: Results,
    /// The results of each move, by [`Posting::next`].
    pub(crate) moves: BTreeMap<Vec<u8>, Results>,
    /// How many of the games have a move.
    pub(crate) onward: usize,
    /// The last of those, while one volume is searched.
    last_onward: Option<usize>,
}

impl Finds {
    pub(crate) fn extend(&mut self, other: Self) {
        self.hits.extend(other.hits);
        self.results += other.results;
        self.onward += other.onward;
        for (next, results) in other.moves {
            *self.moves.entry(next).or_default() += results;
        }
    }

    /// A game's postings come together, that of its main line first.
    fn add(&mut self, posting: &Posting, hit: Hit) {
        if !self.hits.last().is_some_and(|last| last.is_same_game(&hit)) {
            self.hits.push(hit);
            self.results.count(posting.ending);
        }
        if posting.next.is_empty() {
            return;
        }
        if self.last_onward.replace(hit.game) != Some(hit.game) {
            self.onward += 1;
        }
        let results = match self.moves.get_mut(posting.next) {
            Some(results) => results,
            None => self.moves.entry(posting.next.to_vec()).or_default(),
        };
        results.count(posting.ending);
    }
}

impl Volume {
    /// Fails unless `blocks` were made on this `basis`.
    pub(crate) fn open(blocks: Arc<dyn Blocks>, basis: &str, place: usize) -> io::Result<Self> {
        if blocks.get(Block::Basis.number())? != basis.as_bytes() {
            return Err(io::ErrorKind::InvalidData.into());
        }
        Ok(Self {
            contents: value(&blocks.get(Block::Contents.number())?, 0)?,
            blocks,
            place,
        })
    }

    /// The games within `scope` that have the position of `game`, under its rules.
    pub(crate) fn find(&self, game: &GameState, scope: &Scope) -> io::Result<Finds> {
        let (mut finds, own) = (Finds::default(), Variant::of(game.profile()));
        let mut variants = self.contents.variants.iter();
        if let Some(variant) = variants.position(|(known, _)| *known == own) {
            for segment in 0..self.contents.segments.len() {
                self.look_in(segment, (game.diagram_key(), variant), scope, &mut finds)?;
            }
        }
        Ok(finds)
    }

    /// `at` is a position's own key, and the place of its variant.
    fn look_in(&self, place: usize, at: (u64, usize), scope: &Scope, finds: &mut Finds) -> Done {
        let (segment, key) = (self.contents.segments[place], Key::new(at.0, at.1));
        let bucket = self.get(Block::Postings(place, key.bucket(segment.buckets)))?;
        let refused = self.refused(place, &scope.players)?;
        for posting in values::<Posting>(&bucket) {
            let posting = posting?;
            let aside = (posting.ending == Ending::Variation).then_some(at.0);
            let is_counted = aside.is_none() || scope.has_variations;
            if posting.key == key && is_counted && refused.get(posting.game) != Some(&true) {
                let hit = self.hit(segment.first_game + posting.game, posting.plies);
                finds.add(&posting, Hit { aside, ..hit });
            }
        }
        Ok(())
    }

    /// The position after so many `plies` of the main line of `game`.
    pub(crate) fn hit(&self, game: usize, plies: usize) -> Hit {
        Hit {
            volume: self.place,
            game,
            plies,
            aside: None,
        }
    }

    /// Whether `filter` refuses each game of a segment. It is empty if the filter is.
    pub(crate) fn refused(&self, segment: usize, filter: &PlayerFilter) -> io::Result<Vec<bool>> {
        if filter.is_empty() {
            return Ok(Vec::new());
        }
        let names = self.get(Block::Players(segment))?;
        let refused = values(&names).map(|players| Ok(!filter.accepts(players?)));
        refused.collect()
    }

    /// The cards of `games`, which must be of one batch, each with its document's place here.
    pub(crate) fn cards(&self, games: &[Hit]) -> io::Result<Vec<(usize, Card)>> {
        let bytes = self.get(Block::Cards(games[0].game / Block::BATCH))?;
        let cards: Vec<_> = values(&bytes).collect::<io::Result<_>>()?;
        let card = |hit: &Hit| cards.get(hit.game % Block::BATCH).cloned();
        let found: Option<_> = games.iter().map(card).collect();
        Ok(found.ok_or(io::ErrorKind::InvalidData)?)
    }

    pub(crate) fn record(&self, game: usize) -> io::Result<String> {
        let bytes = self.get(Block::Records(game / Block::BATCH))?;
        value::<&str>(&bytes, game % Block::BATCH).map(str::to_owned)
    }

    /// Those of each document.
    pub(crate) fn notices(&self) -> io::Result<Vec<Vec<Notice>>> {
        values(&self.get(Block::Notices)?).collect()
    }

    pub(crate) fn get(&self, block: Block) -> io::Result<Vec<u8>> {
        self.blocks.get(block.number())
    }
}
