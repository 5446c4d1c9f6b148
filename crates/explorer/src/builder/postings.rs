//! A segment while it is filled.

use crate::Draft;
use crate::format::{Block, Ending, Key, Posting, Segment, append};
use damson_core::Side;
use damson_record::{Ply, Record, searchable};
use std::collections::HashSet;
use std::io;

pub(super) struct Postings {
    first_game: usize,
    next_game: usize,
    buckets: Vec<Vec<u8>>,
    players: Vec<u8>,
}

impl Postings {
    /// What a bucket should hold. It is somewhat under a power of two, to which databases round up.
    /// This crate's own tests have small ones, so that a few games make several segments.
    const BUCKET_BYTES: usize = if cfg!(test) { 28 } else { 28 << 10 };

    pub(super) fn starting_at(first_game: usize) -> Self {
        Self {
            first_game,
            next_game: first_game,
            buckets: vec![Vec::new(); Segment::MOST_BUCKETS],
            players: Vec::new(),
        }
    }

    pub(super) fn is_full(&self) -> bool {
        self.bytes() >= Segment::MOST_BUCKETS * Self::BUCKET_BYTES
    }

    fn bytes(&self) -> usize {
        self.buckets.iter().map(Vec::len).sum()
    }

    /// Adds the main line of the next game, whose variant has this place in the volume.
    pub(super) fn add(
        &mut self,
        record: &Record,
        names: [Option<&str>; 2],
        variant: usize,
    ) -> io::Result<()> {
        let (ending, mut next) = (ending(record), Vec::new());
        for (plies, key) in first_visits(record) {
            encode_move(record.line.plies.get(plies), &mut next)?;
            self.post(&Posting {
                key: Key::new(key, variant),
                game: self.next_game,
                plies,
                ending,
                next: &next,
            })?;
        }
        self.next_game += 1;
        append(&names.map(|name| name.map(searchable)), &mut self.players)
    }

    fn post(&mut self, posting: &Posting) -> io::Result<()> {
        let bucket = posting.key.bucket(Segment::MOST_BUCKETS);
        append(posting, &mut self.buckets[bucket])
    }

    /// Writes it as the volume's segment at `place`. A small one joins its buckets into fewer.
    pub(super) fn write(self, place: usize, draft: &mut dyn Draft) -> io::Result<Segment> {
        let needed = self.bytes().div_ceil(Self::BUCKET_BYTES);
        let buckets = needed.next_power_of_two().min(Segment::MOST_BUCKETS);
        for bucket in 0..buckets {
            let parts = self.buckets[bucket..].iter().step_by(buckets);
            let joined = Vec::from_iter(parts.map(Vec::as_slice)).concat();
            draft.put(Block::Postings(place, bucket).number(), &joined)?;
        }
        draft.put(Block::Players(place).number(), &self.players)?;
        Ok(Segment {
            first_game: self.first_game,
            buckets,
        })
    }
}

/// The key of each position of the main line, once, and the moves after which it first stands.
fn first_visits(record: &Record) -> impl Iterator<Item = (usize, u64)> {
    let (mut game, plies) = (record.start().clone(), &record.line.plies);
    let (start, mut seen) = (game.diagram_key(), HashSet::with_capacity(plies.len() + 1));
    let key_after = move |ply: &Ply| game.play(&ply.path).ok().map(|_| game.diagram_key());
    let keys = std::iter::once(start).chain(plies.iter().map_while(key_after));
    keys.enumerate().filter(move |(_, key)| seen.insert(*key))
}

fn encode_move(ply: Option<&Ply>, bytes: &mut Vec<u8>) -> io::Result<()> {
    bytes.clear();
    let mut squares = ply.into_iter().flat_map(|ply| ply.path.squares());
    squares.try_for_each(|square| append(&(square.row, square.column), bytes))
}

fn ending(record: &Record) -> Ending {
    match record.outcome().map(|outcome| outcome.winner) {
        Some(Some(Side::First)) => Ending::FirstWins,
        Some(Some(Side::Second)) => Ending::SecondWins,
        Some(None) => Ending::Draw,
        None => Ending::Unfinished,
    }
}
