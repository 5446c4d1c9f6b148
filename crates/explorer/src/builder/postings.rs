//! A segment while it is filled.

use crate::format::{Block, Ending, Facts, Key, Posting, Segment, append, encode_path};
use crate::walk::{Onward, Visit};
use crate::{Card, Draft};
use damson_core::{Size, Square};
use damson_record::{Entry, Record, searchable};
use std::collections::HashSet;
use std::io;

pub(super) struct Postings {
    first_game: usize,
    games: usize,
    buckets: Vec<Vec<u8>>,
    players: Vec<u8>,
    facts: Vec<u8>,
}

/// Posts the positions of one game.
pub(super) struct Poster<'a> {
    buckets: &'a mut [Vec<u8>],
    game: usize,
    variant: usize,
    size: Size,
    ending: Ending,
    /// The key of each position that has been posted.
    positions: HashSet<u64>,
    /// Each move that has: the keys before and after it, and its ends.
    moves: HashSet<([u64; 2], [Square; 2])>,
    next: Vec<u8>,
}

impl Postings {
    /// What a bucket should hold. It is somewhat under a power of two, to which databases round up.
    /// This crate's own tests have small ones, so that a few games make several segments.
    const BUCKET_BYTES: usize = if cfg!(test) { 28 } else { 28 << 10 };

    pub(super) fn starting_at(first_game: usize) -> Self {
        Self {
            first_game,
            games: 0,
            buckets: vec![Vec::new(); Segment::MOST_BUCKETS],
            players: Vec::new(),
            facts: Vec::new(),
        }
    }

    pub(super) fn is_full(&self) -> bool {
        self.bytes() >= Segment::MOST_BUCKETS * Self::BUCKET_BYTES
    }

    fn bytes(&self) -> usize {
        self.buckets.iter().map(Vec::len).sum()
    }

    /// Begins the next game: `record`, from `entry`, whose variant has this place in the volume.
    pub(super) fn add(&mut self, entry: &Entry, record: &Record, variant: usize) -> Poster<'_> {
        let names = Card::names(entry).map(|name| name.map(searchable));
        append(&names, &mut self.players);
        append(&(variant, Facts::of(entry)), &mut self.facts);
        self.games += 1;
        Poster {
            buckets: &mut self.buckets,
            game: self.games - 1,
            variant,
            size: record.start().profile().size,
            ending: Ending::in_tags(&record.tags),
            positions: HashSet::with_capacity(record.line.plies.len() + 1),
            moves: HashSet::with_capacity(record.line.plies.len()),
            next: Vec::new(),
        }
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
        draft.put(Block::Facts(place).number(), &self.facts)?;
        Ok(Segment {
            first_game: self.first_game,
            buckets,
        })
    }
}

impl Poster<'_> {
    /// Posts a position the first time that the game has it, and again for each other move that a
    /// variation makes there.
    pub(super) fn note(&mut self, visit: &Visit) {
        let is_first = self.positions.insert(visit.key);
        let is_due = match &visit.next {
            Some(next) if is_first || !visit.is_main => self.add_move(visit.key, next),
            Some(_) | None => is_first,
        };
        if is_due {
            self.post(visit);
        }
    }

    /// Says whether it is new.
    fn add_move(&mut self, key: u64, next: &Onward) -> bool {
        let ends = [next.ply.path.start(), next.ply.path.end()];
        self.moves.insert(([key, next.key], ends))
    }

    fn post(&mut self, visit: &Visit) {
        let path = visit.next.as_ref().map(|next| &next.ply.path);
        encode_path(path, self.size, &mut self.next);
        let posting = Posting {
            key: Key::new(visit.key, self.variant),
            game: self.game,
            plies: visit.route.len(),
            ending: if visit.is_main {
                self.ending
            } else {
                Ending::Variation
            },
            next: &self.next,
        };
        let bucket = posting.key.bucket(Segment::MOST_BUCKETS);
        append(&posting, &mut self.buckets[bucket]);
    }
}
