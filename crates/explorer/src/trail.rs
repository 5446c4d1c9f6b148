//! A main line as changes to the board, which can be followed with no rules.

use crate::format::{Cell, append, decode_path, encode_path, value, values};
use crate::walk::{Visit, Walk};
use damson_core::{Piece, Profile, Size, Square};
use damson_record::{Label, Record};
use damson_text::Worded;
use serde::{Deserialize, Serialize};
use std::io;

/// Where in a game something comes.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Worded)]
#[worded("place")]
pub enum Place {
    /// Before its first move.
    Start,
    /// After a move.
    After {
        /// As in `12.` or `12...`.
        number: String,
        /// The move with its full path.
        text: String,
    },
}

/// What stands on a square.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) struct Content(u16);

impl Content {
    pub(crate) const EMPTY: Self = Self(0);

    pub(crate) fn of(piece: Option<Piece>) -> Self {
        let code = |piece: Piece| Self(1 + 2 * u16::from(piece.kind) + piece.side.index() as u16);
        piece.map_or(Self::EMPTY, code)
    }
}

/// About six bytes for each move.
#[derive(Deserialize, Serialize)]
pub(crate) struct Trail<'a> {
    /// The number of the first move.
    number: usize,
    is_second_to_move: bool,
    /// Each piece as a [`Cell`] and a [`Content`], unless the start is the usual one.
    pub(crate) start: Option<&'a [u8]>,
    steps: &'a [u8],
}

/// One move.
#[derive(Deserialize, Serialize)]
pub(crate) struct Step<'a> {
    path: &'a [u8],
    /// What stands at the end of the path afterwards.
    landed: Content,
    /// The pieces that are taken or changed, each as a [`Cell`] and a [`Content`].
    others: &'a [u8],
}

/// A trail while its game is replayed.
pub(crate) struct TrailWriter<'a> {
    record: &'a Record,
    size: Size,
    steps: Vec<u8>,
    /// Those of the step that is being written.
    path: Vec<u8>,
    others: Vec<u8>,
}

impl<'a> Trail<'a> {
    /// The encoded trail of `record`.
    pub(crate) fn encode(record: &Record) -> Vec<u8> {
        let (mut writer, mut bytes) = (TrailWriter::new(record), Vec::new());
        Walk::through(record, &mut |visit| writer.note(visit));
        writer.finish(&mut bytes);
        bytes
    }

    pub(crate) fn steps(&self) -> impl Iterator<Item = io::Result<Step<'a>>> {
        values(self.steps)
    }

    /// The number of the move that follows so many `plies`.
    pub(crate) fn label(&self, plies: usize) -> Label {
        Label::first_of(self.number).after(usize::from(self.is_second_to_move) + plies)
    }

    /// Where the position after so many `plies` is, in a game with this `profile`.
    pub(crate) fn place(&self, plies: usize, profile: &Profile) -> io::Result<Place> {
        let Some(last) = plies.checked_sub(1) else {
            return Ok(Place::Start);
        };
        let step: Step = value(self.steps, last)?;
        let path = decode_path(step.path, profile.size).ok_or(io::ErrorKind::InvalidData)?;
        Ok(Place::After {
            number: self.label(last).to_string(),
            text: profile.write_path(&path, step.captures(), profile.notation),
        })
    }
}

impl Step<'_> {
    /// Has `put` make its changes to a board, in order.
    pub(crate) fn apply(&self, mut put: impl FnMut(Cell, Content)) -> io::Result<()> {
        let mut path = values(self.path);
        let start = path.next().ok_or(io::ErrorKind::InvalidData)?;
        put(start?, Content::EMPTY);
        for change in values(self.others) {
            let (cell, content) = change?;
            put(cell, content);
        }
        put(path.last().ok_or(io::ErrorKind::InvalidData)??, self.landed);
        Ok(())
    }

    fn captures(&self) -> bool {
        let mut others = values::<(Cell, Content)>(self.others).flatten();
        others.any(|(_, content)| content == Content::EMPTY)
    }
}

impl<'a> TrailWriter<'a> {
    pub(crate) fn new(record: &'a Record) -> Self {
        Self {
            record,
            size: record.start().profile().size,
            steps: Vec::new(),
            path: Vec::new(),
            others: Vec::new(),
        }
    }

    /// Adds the move of `visit`, if it is one of the main line.
    pub(crate) fn note(&mut self, visit: &Visit) {
        let (Some(next), true) = (&visit.next, visit.is_main) else {
            return;
        };
        let mut landed = Content::EMPTY;
        self.others.clear();
        for hop in &next.turn.hops {
            let removed = hop.removed.iter().map(|(square, _)| (*square, None));
            let changed = hop.changed.iter().map(|(square, it)| (*square, Some(*it)));
            Self::list(removed.chain(changed), self.size, &mut self.others);
            landed = Content::of((!hop.explodes()).then_some(hop.piece));
        }
        encode_path(Some(&next.ply.path), self.size, &mut self.path);
        self.push(landed);
    }

    fn push(&mut self, landed: Content) {
        let step = Step {
            path: &self.path,
            landed,
            others: &self.others,
        };
        append(&step, &mut self.steps);
    }

    fn list(changes: impl Iterator<Item = (Square, Option<Piece>)>, size: Size, to: &mut Vec<u8>) {
        for (square, piece) in changes {
            append(&(Cell::of(square, size), Content::of(piece)), to);
        }
    }

    /// Adds the trail to the end of `bytes`.
    pub(crate) fn finish(self, bytes: &mut Vec<u8>) {
        let (first, start) = (self.record.label(0), self.custom_start());
        let trail = Trail {
            number: first.number(),
            is_second_to_move: first.is_second(),
            start: start.as_deref(),
            steps: &self.steps,
        };
        append(&trail, bytes);
    }

    fn custom_start(&self) -> Option<Vec<u8>> {
        self.record.start().custom_start()?;
        let (board, mut bytes) = (self.record.start().board(), Vec::new());
        let pieces = board.pieces().map(|(square, piece)| (square, Some(piece)));
        Self::list(pieces, self.size, &mut bytes);
        Some(bytes)
    }
}
