//! A game as it is written, before any rules are applied.

use crate::label::Label;
use crate::{Fault, Mark, Tags};
use damson_core::Notation;

#[derive(Default)]
pub(super) struct Draft {
    /// The line that it starts on.
    pub(super) line: usize,
    pub(super) bytes: usize,
    pub(super) tags: Tags,
    /// The line of each tag, in their order.
    pub(super) tag_lines: Vec<usize>,
    pub(super) moves: DraftLine,
    /// The result after the moves, and its line.
    pub(super) result: Option<(String, usize)>,
    /// The first thing that could not be read. Nothing after it is kept but tags.
    pub(super) fault: Option<Fault>,
}

#[derive(Default)]
pub(super) struct DraftLine {
    pub(super) comments: Vec<String>,
    pub(super) plies: Vec<DraftPly>,
    pub(super) afterword: Vec<String>,
}

#[derive(Default)]
pub(super) struct DraftPly {
    pub(super) text: String,
    pub(super) line: usize,
    /// The move number that stands right before it.
    pub(super) number: Option<Label>,
    pub(super) marks: Vec<Mark>,
    pub(super) comments: Vec<String>,
    pub(super) variations: Vec<DraftLine>,
}

impl Draft {
    /// The line of the tag `name`, or else the game's first.
    pub(super) fn line_of(&self, name: &str) -> usize {
        let is_it = |(known, _): (&str, &str)| known.eq_ignore_ascii_case(name);
        let index = self.tags.iter().position(is_it);
        index.map_or(self.line, |index| self.tag_lines[index])
    }

    pub(super) fn has_moves(&self) -> bool {
        !self.moves.plies.is_empty()
    }

    /// How the first move is written.
    pub(super) fn notation(&self) -> Option<Notation> {
        match self.moves.plies.first()?.text.bytes().next()? {
            b'0'..=b'9' => Some(Notation::Numbers),
            _ => Some(Notation::Coordinates),
        }
    }

    /// The number of the first move.
    pub(super) fn first_number(&self) -> usize {
        let first = self.moves.plies.first();
        first.and_then(|ply| ply.number).map_or(1, Label::number)
    }
}

impl DraftLine {
    /// The number that the file gives the move at `index`, if it numbers this line.
    pub(super) fn label(&self, index: usize) -> Option<Label> {
        let mut earlier = self.plies[..=index].iter().rev().enumerate();
        earlier.find_map(|(distance, ply)| Some(ply.number?.after(distance)))
    }

    /// Where a comment goes that is read now.
    pub(super) fn open_comments(&mut self) -> &mut Vec<String> {
        let Some(ply) = self.plies.last_mut() else {
            return &mut self.comments;
        };
        match ply.variations.last_mut() {
            Some(variation) => &mut variation.afterword,
            None => &mut ply.comments,
        }
    }
}
