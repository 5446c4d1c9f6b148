//! Reads the blocks of one volume.

use crate::format::{Block, Contents, Key, Posting, value, values};
use crate::{Blocks, Card, Hit, Notice, PlayerFilter, Results, Variant};
use std::collections::BTreeMap;
use std::io;
use std::sync::Arc;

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
    /// Their results, by [`Posting::next`].
    pub(crate) moves: BTreeMap<Vec<u8>, Results>,
    pub(crate) hits: Vec<Hit>,
}

impl Finds {
    pub(crate) fn extend(&mut self, other: Self) {
        self.hits.extend(other.hits);
        for (next, results) in other.moves {
            *self.moves.entry(next).or_default() += results;
        }
    }

    fn add(&mut self, posting: &Posting, volume: usize) {
        let Posting { game, plies, .. } = *posting;
        self.hits.push(Hit {
            volume,
            game,
            plies,
        });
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

    /// The games of `variant` that have the position with this `key`, and that `filter` takes.
    pub(crate) fn find(
        &self,
        variant: &Variant,
        key: u64,
        filter: &PlayerFilter,
    ) -> io::Result<Finds> {
        let (mut finds, mut variants) = (Finds::default(), self.contents.variants.iter());
        if let Some(variant) = variants.position(|(known, _)| known == variant) {
            for segment in 0..self.contents.segments.len() {
                self.search(segment, Key::new(key, variant), filter, &mut finds)?;
            }
        }
        Ok(finds)
    }

    fn search(
        &self,
        place: usize,
        key: Key,
        filter: &PlayerFilter,
        finds: &mut Finds,
    ) -> io::Result<()> {
        let segment = self.contents.segments[place];
        let bucket = self.get(Block::Postings(place, key.bucket(segment.buckets)))?;
        let refused = self.refused(place, filter)?;
        for posting in values::<Posting>(&bucket) {
            let posting = posting?;
            if posting.key == key && refused.get(posting.game - segment.first_game) != Some(&true) {
                finds.add(&posting, self.place);
            }
        }
        Ok(())
    }

    /// Whether `filter` refuses each game of a segment. It is empty if the filter is.
    fn refused(&self, segment: usize, filter: &PlayerFilter) -> io::Result<Vec<bool>> {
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

    fn get(&self, block: Block) -> io::Result<Vec<u8>> {
        self.blocks.get(block.number())
    }
}
