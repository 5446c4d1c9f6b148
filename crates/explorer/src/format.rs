//! The blocks of a volume, each encoded by postcard.
//!
//! A volume's games are numbered from 0 and divided into segments, so that only one segment is in
//! memory while it is made. A segment has a [`Posting`] for each position of each game, spread
//! over its buckets by the position's key. A question reads one bucket of each segment.
//!
//! A search reads the [`Facts`] of each segment, and then the trails of the games that those leave.

use crate::Variant;
use damson_core::{Path, Side, Size, Square};
use damson_record::{Entry, Score, Tags, searchable};
use damson_text::{Message, Worded, message};
use serde::{Deserialize, Serialize};
use std::io;

/// The name of a block.
#[derive(Clone, Copy)]
pub(crate) enum Block {
    /// What the volume was made from, as plain text that any version can compare.
    Basis,
    Contents,
    /// The notices of each document.
    Notices,
    /// The searchable names of the players of a segment's games.
    Players(usize),
    /// The postings of a segment and bucket, one after another.
    Postings(usize, usize),
    /// The cards of the games of a batch.
    Cards(usize),
    /// Their records as text.
    Records(usize),
    /// Their trails.
    Trails(usize),
    /// The place of the variant and the [`Facts`] of each of a segment's games.
    Facts(usize),
}

impl Block {
    /// The games of one batch.
    pub(crate) const BATCH: usize = 32;
    const KIND_BITS: u32 = 8;

    pub(crate) fn number(self) -> u64 {
        let (kind, place) = match self {
            Self::Basis => (0, 0),
            Self::Contents => (1, 0),
            Self::Notices => (2, 0),
            Self::Players(segment) => (3, segment),
            Self::Postings(segment, bucket) => (4, segment * Segment::MOST_BUCKETS + bucket),
            Self::Cards(batch) => (5, batch),
            Self::Records(batch) => (6, batch),
            Self::Trails(batch) => (7, batch),
            Self::Facts(segment) => (8, segment),
        };
        kind << (u64::BITS - Self::KIND_BITS) | place as u64
    }
}

/// What every question needs of a volume.
#[derive(Default, Deserialize, Serialize)]
pub(crate) struct Contents {
    /// Each kind of game that it holds, and how many there are.
    pub(crate) variants: Vec<(Variant, usize)>,
    pub(crate) segments: Vec<Segment>,
    /// One for each document.
    pub(crate) reports: Vec<Report>,
}

impl Contents {
    /// Raise this with any change to the blocks, to positions' keys or to how records are read.
    pub(crate) const VERSION: u32 = 5;
}

/// How the reading of a document went.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub struct Report {
    /// Its games, sound or not.
    pub games: usize,
    /// Those of them that have errors.
    pub rejected: usize,
    /// Whether any of its text was part of no game.
    pub has_skipped_text: bool,
    /// Why it could not be read to its end.
    pub error: Option<Message>,
}

impl Report {
    /// Counts the game of `entry`.
    pub fn count(&mut self, entry: &Entry) {
        self.games += 1;
        self.rejected += usize::from(entry.record.is_err());
    }

    /// What a reader has given, unless that is an error, which is noted.
    pub(crate) fn unless_failed(&mut self, read: Option<io::Result<Entry>>) -> Option<Entry> {
        let note = |error: io::Error| self.error = Some(error.message());
        read?.map_err(note).ok()
    }

    /// Why the document is of no use, or is cut short.
    pub fn failure(&self) -> Option<Message> {
        let is_foreign = self.games == 0 && self.has_skipped_text;
        let foreign = is_foreign.then(|| message!("notice-no-game"));
        self.error.clone().or(foreign)
    }
}

#[derive(Clone, Copy, Deserialize, Serialize)]
pub(crate) struct Segment {
    pub(crate) first_game: usize,
    /// A power of two.
    pub(crate) buckets: usize,
}

impl Segment {
    pub(crate) const MOST_BUCKETS: usize = 1024;
}

/// A position under one variant.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) struct Key([u8; 8]);

impl Key {
    const SPREAD: u64 = 0x9E37_79B9_7F4A_7C15;

    /// The position whose own key is `key`, in the variant at this place in [`Contents`].
    pub(crate) fn new(key: u64, variant: usize) -> Self {
        Self((key ^ Self::SPREAD.wrapping_mul(variant as u64)).to_le_bytes())
    }

    pub(crate) fn bucket(self, buckets: usize) -> usize {
        (u64::from_le_bytes(self.0) % buckets as u64) as usize
    }
}

/// The first time that a game has a position, or another move that one of its variations makes there.
#[derive(Deserialize, Serialize)]
pub(crate) struct Posting<'a> {
    pub(crate) key: Key,
    /// Its place in the segment.
    pub(crate) game: usize,
    pub(crate) plies: usize,
    pub(crate) ending: Ending,
    /// The path of the next move, encoded. Empty if the line ends here.
    pub(crate) next: &'a [u8],
}

/// How a line ended.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) enum Ending {
    FirstWins,
    Draw,
    SecondWins,
    Unfinished,
    /// It was never played.
    Variation,
}

impl Ending {
    pub(crate) fn of(Score(winner): Score) -> Self {
        match winner {
            Some(Side::First) => Self::FirstWins,
            Some(Side::Second) => Self::SecondWins,
            None => Self::Draw,
        }
    }

    pub(crate) fn in_tags(tags: &Tags) -> Self {
        let score = tags.get(Tags::RESULT).and_then(Score::read);
        score.map_or(Self::Unfinished, Self::of)
    }
}

/// What a search asks of a game's tags, besides its players.
#[derive(Deserialize, Serialize)]
pub(crate) struct Facts {
    /// It is [`searchable`].
    pub(crate) event: Option<String>,
    pub(crate) date: Option<String>,
    /// As its tag has it, even after a bad move.
    pub(crate) ending: Ending,
}

impl Facts {
    pub(crate) fn of(entry: &Entry) -> Self {
        let tag = |name| entry.tags().get(name).and_then(Tags::telling);
        Self {
            event: tag("Event").map(searchable),
            date: tag("Date").map(str::to_owned),
            ending: Ending::in_tags(entry.tags()),
        }
    }
}

/// A square, counted along the rows from the top left.
#[derive(Clone, Copy, Deserialize, Serialize)]
pub(crate) struct Cell(pub(crate) usize);

impl Cell {
    pub(crate) fn of(square: Square, size: Size) -> Self {
        Self(square.row * size.width + square.column)
    }
}

/// Makes `bytes` the cells of `path`, or empties them if there is none.
pub(crate) fn encode_path(path: Option<&Path>, size: Size, bytes: &mut Vec<u8>) {
    bytes.clear();
    for square in path.into_iter().flat_map(Path::squares) {
        append(&Cell::of(*square, size), bytes);
    }
}

pub(crate) fn decode_path(bytes: &[u8], size: Size) -> Option<Path> {
    let square = |Cell(cell)| Square::new(cell / size.width, cell % size.width);
    Path::new(values(bytes).flatten().map(square).collect())
}

/// Adds `value` to the end of `bytes`.
pub(crate) fn append(value: &impl Serialize, bytes: &mut Vec<u8>) {
    let extended = postcard::to_extend(value, std::mem::take(bytes));
    *bytes = extended.expect("a vector has room, and every list here has a length");
}

/// The values that were appended to make `bytes`.
pub(crate) fn values<'a, T: Deserialize<'a>>(
    mut bytes: &'a [u8],
) -> impl Iterator<Item = io::Result<T>> {
    std::iter::from_fn(move || {
        if bytes.is_empty() {
            return None;
        }
        let taken = postcard::take_from_bytes(bytes);
        bytes = taken.as_ref().map_or(&[], |(_, rest)| rest);
        Some(taken.map(|(value, _)| value).map_err(io::Error::other))
    })
}

/// The value at `place` among those.
pub(crate) fn value<'a, T: Deserialize<'a>>(bytes: &'a [u8], place: usize) -> io::Result<T> {
    values(bytes).nth(place).ok_or(io::ErrorKind::InvalidData)?
}
