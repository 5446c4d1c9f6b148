//! Tells whether a game of the library is the user's copy of one from elsewhere.

use crate::length::Length;
use crate::place::{Place, tag};
use damson_play::{Clock, Studied};
use damson_record::{Line, Ply, Record, Tags};
use std::collections::BTreeSet;

/// A game from a file or a link. A copy of it has the same start, tags and main line, so that it is
/// no other game. It also has all the original's notes, so that showing it hides nothing.
pub struct Original<'a> {
    record: &'a Record,
    text: String,
    moves: usize,
}

impl<'a> Original<'a> {
    /// The tags that a game gets or loses by being in the library.
    const BOOKKEEPING: [&'static str; 3] = [Place::TAG, Studied::TAG, Clock::TAG];
    /// Tags that tell most games apart.
    const ROSTER: [&'static str; 5] = ["Date", "White", "Black", "Round", Tags::RESULT];

    /// The game of `record`.
    pub fn new(record: &'a Record) -> Self {
        let text = record.to_string();
        Self {
            moves: Length::count(text.as_bytes()),
            record,
            text,
        }
    }

    /// Whether a file that starts with `head` is worth reading.
    pub(crate) fn has_roster_of(&self, head: &[u8]) -> bool {
        let told = |text, name| tag(text, name).and_then(Tags::telling);
        let is_same = |name| told(head, name) == told(self.text.as_bytes(), name);
        Self::ROSTER.into_iter().all(is_same)
    }

    /// Whether a file that holds `bytes` is worth replaying.
    pub(crate) fn is_as_long_as(&self, bytes: &[u8]) -> bool {
        Length::count(bytes) == self.moves
    }

    /// Whether `copy` is a copy of it.
    pub fn is_copied_in(&self, copy: &Record) -> bool {
        let (ours, theirs) = (self.record.start(), copy.start());
        (ours.profile(), ours.key()) == (theirs.profile(), theirs.key())
            && Self::facts(self.record) == Self::facts(copy)
            && !self.is_replayed_in(copy)
            && self.record.line.plies.len() == copy.line.plies.len()
            && Self::has_line(&copy.line, &self.record.line)
    }

    /// Whether the user played `other` themselves at another time, though with the same moves.
    fn is_replayed_in(&self, other: &Record) -> bool {
        other.tags.get(Studied::TAG) != Some(Studied::ALL_WORD)
            && self.record.tags.get(Place::TAG).is_some()
            && other.tags.get(Place::TAG) != self.record.tags.get(Place::TAG)
    }

    fn facts(record: &Record) -> BTreeSet<(&str, &str)> {
        let is_fact = |(name, value): &(&str, &str)| {
            !Self::BOOKKEEPING.contains(name) && Tags::telling(value).is_some()
        };
        record.tags.iter().filter(is_fact).collect()
    }

    /// Whether `copy` starts with the moves of `line`, and has all their notes.
    fn has_line(copy: &Line, line: &Line) -> bool {
        let mut pairs = copy.plies.iter().zip(&line.plies);
        copy.plies.len() >= line.plies.len()
            && pairs.all(|(copy, ply)| Self::has_ply(copy, ply))
            && Self::has_words(&copy.comments, &line.comments)
            && Self::has_words(&copy.afterword, &line.afterword)
            && Self::has_lines(&copy.trials, &line.trials)
    }

    fn has_ply(copy: &Ply, ply: &Ply) -> bool {
        copy.path == ply.path
            && ply.marks.iter().all(|mark| copy.marks.contains(mark))
            && Self::has_words(&copy.comments, &ply.comments)
            && Self::has_lines(&copy.variations, &ply.variations)
    }

    fn has_lines(copies: &[Line], lines: &[Line]) -> bool {
        let is_copied = |line| copies.iter().any(|copy| Self::has_line(copy, line));
        lines.iter().all(is_copied)
    }

    /// The user may have written more before or after a comment.
    fn has_words(copies: &[String], comments: &[String]) -> bool {
        let spaced = |text: &str| format!(" {} ", text.replace(Line::PARAGRAPH, " "));
        let copied = spaced(&copies.join(" "));
        (comments.iter()).all(|comment| copied.contains(&spaced(comment)))
    }
}
