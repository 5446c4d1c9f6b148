//! Puts the tokens of one game together.

mod loose;
mod tree;

use super::draft::{Draft, DraftPly};
use super::lexer::{Kind, Token};
use crate::dialect::{Declared, Dialect};
use crate::score::{Score, plain};
use crate::{Reader, Tags};
use damson_text::{Message, message};
use loose::Loose;
use tree::Tree;

/// How far a game has got.
#[derive(Clone, Copy, Default, PartialEq)]
enum Stage {
    /// Nothing but comments has come.
    #[default]
    Blank,
    /// The last tag was on this line.
    Header(usize),
    Body,
}

#[derive(Default)]
pub(super) struct Builder {
    draft: Draft,
    stage: Stage,
    loose: Loose,
    tree: Tree,
    tokens: usize,
    /// The line of the last of them.
    last_line: usize,
    /// Whether the record has gone over a limit, so that no more of it is kept.
    is_full: bool,
}

impl Builder {
    pub(super) const MOST_TAGS: usize = 1000;
    const MOST_TOKENS: usize = 1_000_000;

    /// Whether nothing but comments has come.
    pub(super) fn is_blank(&self) -> bool {
        self.stage == Stage::Blank
    }

    pub(super) fn has_comments(&self) -> bool {
        !self.tree.main.comments.is_empty()
    }

    pub(super) fn has_result(&self) -> bool {
        self.draft.result.is_some()
    }

    /// Whether `token` starts another game, though this one has no result.
    pub(super) fn is_ended_by(&self, token: &Token) -> bool {
        let is_closed = self.stage == Stage::Body || self.draft.is_bare;
        match &token.kind {
            Kind::Tag(name, value) => is_closed || self.is_next_header(name, value, token),
            Kind::BrokenTag(_) => is_closed,
            Kind::Position(_) => self.draft.is_bare,
            Kind::Number(1) => {
                // The hops of one capture may stand before the number of its reply.
                let is_first = token.after_empty_line || !token.numbers_reply;
                let has_both_moves = self.tree.main.plies.len() > 1 && is_first;
                self.tree.is_in_main_line() && (self.tree.number > 1 || has_both_moves)
            }
            _ => false,
        }
    }

    /// Tells the tags of another position, with no moves before them, from a repeated tag.
    fn is_next_header(&self, name: &str, value: &str, token: &Token) -> bool {
        let tags = &self.draft.tags;
        let opens_anew = |(first, old)| first == name && old != value;
        let is_apart = token.after_empty_line || self.loose.has_text();
        let is_repeat = |old| token.after_empty_line || old != value;
        let position = || tags.get(Declared::position_tag(tags));
        is_apart && tags.all(name).any(is_repeat)
            || tags.iter().next().is_some_and(opens_anew)
                && name != Dialect::FEN
                && position().is_some_and(|it| !it.is_empty())
    }

    /// Adds `token`, after which the game is `bytes` long.
    pub(super) fn add(&mut self, mut token: Token, bytes: usize) {
        if self.is_blank() {
            self.draft.line = token.line;
        }
        self.tokens += 1;
        (self.draft.bytes, self.last_line) = (bytes, token.line);
        self.check_size(token.line);
        if let Some(doubt) = token.doubt.take() {
            self.draft.warn(token.line, doubt);
        }
        self.take(token);
    }

    fn take(&mut self, token: Token) {
        let (line, in_header) = (token.line, matches!(self.stage, Stage::Header(_)));
        match token.kind {
            Kind::Tag(name, value) => self.add_tag(name, &value, line),
            Kind::BrokenTag(name) => self.add_broken_tag(&name, line),
            Kind::Position(text) if self.stage != Stage::Body => self.add_position(&text, line),
            Kind::Comment(_) if self.is_blank() => self.tree.add(token.kind, line),
            _ if in_header && !self.is_full && self.loose.takes(&token.kind) => {
                self.loose.push(token)
            }
            of_moves => self.add_to_body(of_moves, line),
        }
    }

    fn add_to_body(&mut self, kind: Kind, line: usize) {
        self.start_body();
        match kind {
            Kind::Result(text) if self.tree.is_in_main_line() => {
                self.draft.result = Some((text, line))
            }
            _ if self.is_full => {}
            other => self.tree.add(other, line),
        }
    }

    fn start_body(&mut self) {
        if let Stage::Header(line) = std::mem::replace(&mut self.stage, Stage::Body) {
            self.loose.settle_as_moves(&mut self.tree, line);
        }
    }

    /// The game that the token `next` ends.
    pub(super) fn finish_before(mut self, next: &Token) -> Draft {
        if self.loose.has_text() && !next.after_empty_line && !self.draft.is_bare {
            let cause = message!("record-tag-after-text");
            self.draft.warn(next.line, cause);
        }
        self.finish()
    }

    pub(super) fn finish(mut self) -> Draft {
        self.start_body();
        // A score such as 4-6 looks like a move, and only the tag gives it away.
        let score = self.draft.tags.get(Tags::RESULT).map(plain);
        let is_score = |last: &mut DraftPly| Some(plain(&last.text)) == score;
        if self.draft.result.is_none()
            && let Some(last) = self.tree.main.plies.pop_if(is_score)
        {
            self.tree.main.open_comments().extend(last.comments);
        }
        self.check_ending();
        self.draft.has_stray_text = self.loose.stray.is_some();
        self.draft.warnings.extend(self.loose.stray);
        self.tree.finish(&mut self.draft);
        self.draft
    }

    /// Damson ends every record with `*`. What is left of a move such as 1-12 can pass for a result.
    fn check_ending(&mut self) {
        let Draft { tags, result, .. } = &self.draft;
        let is_closing = |text| text == Score::UNFINISHED || Some(text) == tags.get(Tags::RESULT);
        let is_closed = result.as_ref().is_some_and(|(text, _)| is_closing(&**text));
        if !is_closed && tags.get(Dialect::DAMSON).is_some() {
            self.draft.warn(self.last_line, message!("record-cut-off"));
        }
    }

    fn check_size(&mut self, line: usize) {
        if self.draft.bytes >= Reader::LARGEST_RECORD {
            let most = Reader::LARGEST_RECORD >> 20;
            self.overflow(line, message!("record-too-large", most));
        } else if self.tokens > Self::MOST_TOKENS {
            self.overflow(line, message!("record-too-long", most = Self::MOST_TOKENS));
        }
    }

    fn overflow(&mut self, line: usize, cause: Message) {
        if !std::mem::replace(&mut self.is_full, true) {
            self.draft.is_void |= self.stage != Stage::Body;
            if self.is_blank() {
                self.stage = Stage::Header(line);
            }

            self.tree.cut(line, cause);
            self.tree.abandon();
        }
    }

    fn continue_header(&mut self, line: usize) {
        self.stage = Stage::Header(line);
        self.loose.settle_as_stray(&mut self.tree);
    }

    fn add_tag(&mut self, name: String, value: &str, line: usize) {
        self.continue_header(line);
        if self.is_full || self.draft.tag_lines.len() == Self::MOST_TAGS {
            let cause = message!("record-too-many-tags", most = Self::MOST_TAGS);
            return self.overflow(line, cause);
        }
        let is_player = matches!(&*name, "White" | "Black");
        let old = self.draft.tags.get(&name);
        if is_player && old.is_some_and(|old| old != value.trim()) {
            self.draft.warn(line, message!("record-second-tag", name));
        }
        self.draft.tags.add(name, value);
        let count = self.draft.tags.iter().len();
        self.draft.tag_lines.resize(count, line);
    }

    fn add_broken_tag(&mut self, name: &str, line: usize) {
        self.continue_header(line);
        self.draft.is_void |= Dialect::is_vital(name);
        self.tree.report(line, message!("record-open-tag", name));
    }

    fn add_position(&mut self, text: &str, line: usize) {
        self.draft.is_bare = self.is_blank();
        let tag = match text.contains(':') {
            true => Dialect::FEN,
            false => Dialect::POSITION,
        };
        self.add_tag(tag.to_owned(), text, line);
    }
}
