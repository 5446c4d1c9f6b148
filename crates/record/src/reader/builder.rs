//! Puts the tokens of one game together.

mod tree;

use super::draft::{Draft, DraftPly};
use super::lexer::{Kind, Token};
use crate::dialect::Dialect;
use crate::score::plain;
use crate::{Reader, Tags};
use tree::Tree;

#[derive(Default)]
pub(super) struct Builder {
    draft: Draft,
    tree: Tree,
    tokens: usize,
    /// Whether anything but tags and comments has come.
    has_body: bool,
    /// Whether the record has gone over a limit, so that no more of it is kept.
    is_full: bool,
}

impl Builder {
    pub(super) const MOST_TAGS: usize = 1000;
    const MOST_TOKENS: usize = 1_000_000;

    /// Whether nothing but comments has come.
    pub(super) fn is_blank(&self) -> bool {
        !self.has_body && self.draft.tag_lines.is_empty() && self.tree.faults.is_empty()
    }

    pub(super) fn has_comments(&self) -> bool {
        !self.tree.main.comments.is_empty()
    }

    pub(super) fn has_result(&self) -> bool {
        self.draft.result.is_some()
    }

    /// Whether `token` starts another game, though this one has no result.
    pub(super) fn is_ended_by(&self, token: &Token) -> bool {
        match &token.kind {
            Kind::Tag(name, value) => self.has_body || self.is_next_header(name, value, token),
            Kind::BrokenTag(_) => self.has_body,
            Kind::Number(1) => {
                let has_both_moves = self.tree.main.plies.len() > 1 && token.after_empty_line;
                self.tree.is_in_main_line() && (self.tree.number > 1 || has_both_moves)
            }
            _ => false,
        }
    }

    /// Tells the tags of another position, with no moves before them, from a repeated tag.
    fn is_next_header(&self, name: &str, value: &str, token: &Token) -> bool {
        let tags = &self.draft.tags;
        let opens_anew = |(first, old)| first == name && old != value;
        let has_position = || tags.get(Dialect::FEN).is_some_and(|fen| !fen.is_empty());
        token.after_empty_line && tags.get(name).is_some()
            || tags.iter().next().is_some_and(opens_anew) && name != Dialect::FEN && has_position()
    }

    /// Adds `token`, after which the game is `bytes` long.
    pub(super) fn add(&mut self, token: Token, bytes: usize) {
        let Token { kind, line, .. } = token;
        if self.is_blank() {
            self.draft.line = line;
        }
        self.tokens += 1;
        self.draft.bytes = bytes;
        self.check_size(line);
        self.has_body |= !matches!(kind, Kind::Tag(..) | Kind::BrokenTag(_) | Kind::Comment(_));
        match kind {
            Kind::Result(text) if self.tree.is_in_main_line() => {
                self.draft.result = Some((text, line))
            }
            _ if self.is_full => {}
            Kind::Tag(name, value) => self.add_tag(name, &value, line),
            Kind::BrokenTag(cause) => {
                self.draft.is_void = true;
                self.tree.report(line, cause);
            }
            of_moves => self.tree.add(of_moves, line),
        }
    }

    pub(super) fn finish(mut self) -> Draft {
        self.tree.finish();
        (self.draft.moves, self.draft.faults) = (self.tree.main, self.tree.faults);
        // A score such as 4-6 looks like a move, and only the tag gives it away.
        let score = self.draft.tags.get(Tags::RESULT).map(plain);
        let is_score = |last: &mut DraftPly| Some(plain(&last.text)) == score;
        if self.draft.result.is_none()
            && let Some(last) = self.draft.moves.plies.pop_if(is_score)
        {
            self.draft.moves.open_comments().extend(last.comments);
        }
        self.draft
    }

    fn check_size(&mut self, line: usize) {
        if self.draft.bytes >= Reader::LARGEST_RECORD {
            self.overflow(line, Reader::LARGEST_RECORD >> 20, "MiB");
        } else if self.tokens > Self::MOST_TOKENS {
            self.overflow(line, Self::MOST_TOKENS, "moves, numbers and notes");
        }
    }

    fn overflow(&mut self, line: usize, limit: usize, unit: &str) {
        if !std::mem::replace(&mut self.is_full, true) {
            self.draft.is_void |= !self.has_body;
            self.tree.cut(
                line,
                format!("the record is over the limit of {limit} {unit}"),
            );
            self.tree.abandon();
        }
    }

    fn add_tag(&mut self, name: String, value: &str, line: usize) {
        if self.draft.tag_lines.len() == Self::MOST_TAGS {
            return self.overflow(line, Self::MOST_TAGS, "tags");
        }
        self.draft.tags.add(name, value);
        let count = self.draft.tags.iter().len();
        self.draft.tag_lines.resize(count, line);
    }
}
