//! Puts the tokens of one game together.

use super::draft::{Draft, DraftLine, DraftPly};
use super::lexer::{Kind, Token};
use crate::dialect::Dialect;
use crate::label::Label;
use crate::line::tidy_comment;
use crate::score::plain;
use crate::{Fault, Mark, Reader, Tags};
use damson_core::excerpt;

/// What the last token of the moves was, where that changes how the next is read.
#[derive(Clone, Copy, Default, PartialEq)]
enum Last {
    #[default]
    Other,
    Number(Label),
    Word,
}

impl Last {
    /// More dots after a number, as in `7...`, pass over its first move.
    fn after_filler(self) -> Self {
        match self {
            Self::Number(label) => Self::Number(label.second()),
            _ => self,
        }
    }
}

#[derive(Default)]
pub(super) struct Builder {
    draft: Draft,
    /// The variations that are open, each with the line that it starts on.
    open: Vec<(DraftLine, usize)>,
    /// How many are open, which is counted even after a fault.
    depth: usize,
    tokens: usize,
    last: Last,
    /// Whether anything but tags and comments has come.
    has_body: bool,
    /// The last move number of the main line.
    number: usize,
}

impl Builder {
    const DEEPEST: usize = 100;
    const MOST_TAGS: usize = 1000;
    const MOST_TOKENS: usize = 1_000_000;

    /// Whether nothing but comments has come.
    pub(super) fn is_blank(&self) -> bool {
        !self.has_body && self.draft.tag_lines.is_empty() && self.draft.fault.is_none()
    }

    pub(super) fn has_comments(&self) -> bool {
        !self.draft.moves.comments.is_empty()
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
                let has_both_moves = self.draft.moves.plies.len() > 1 && token.after_empty_line;
                self.depth == 0 && (self.number > 1 || has_both_moves)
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
        let line = token.line;
        if self.is_blank() {
            self.draft.line = line;
        }
        self.tokens += 1;
        self.draft.bytes = bytes;
        let added = self.check_size().and(self.take(token.kind, line));
        if let Err(cause) = added {
            self.fail(line, cause);
        }
    }

    fn add_comment(&mut self, comment: String) {
        if self.draft.fault.is_none() {
            self.innermost().open_comments().push(comment);
        }
    }

    pub(super) fn finish(mut self) -> Draft {
        if let Some((_, line)) = self.open.last() {
            let cause = "the variation that starts here is never closed with )";
            self.fail(*line, cause.to_owned());
        }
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

    fn check_size(&self) -> Result<(), String> {
        let (limit, unit) = if self.draft.bytes >= Reader::LARGEST_RECORD {
            (Reader::LARGEST_RECORD >> 20, "MiB")
        } else if self.tokens > Self::MOST_TOKENS {
            (Self::MOST_TOKENS, "moves, numbers and notes")
        } else {
            return Ok(());
        };
        match self.draft.fault {
            None => Err(format!("the record is over the limit of {limit} {unit}")),
            Some(_) => Ok(()),
        }
    }

    fn fail(&mut self, line: usize, cause: String) {
        if self.draft.fault.is_none() {
            let mut fault = Fault::new(line, cause);
            fault.at_move = (self.number > 0).then(|| self.number.to_string());
            self.draft.fault = Some(fault);
            self.draft.moves = DraftLine::default();
            self.open.clear();
        }
    }

    fn take(&mut self, kind: Kind, line: usize) -> Result<(), String> {
        let last = std::mem::take(&mut self.last);
        self.has_body |= !matches!(kind, Kind::Tag(..) | Kind::BrokenTag(_) | Kind::Comment(_));
        match kind {
            Kind::Tag(name, value) => return self.add_tag(name, &value, line),
            Kind::Broken(cause) | Kind::BrokenTag(cause) => return Err(cause),
            Kind::Open => return self.open_variation(line),
            Kind::Close => return self.close_variation(),
            Kind::Result(text) if self.depth == 0 => self.draft.result = Some((text, line)),
            Kind::Result(text) | Kind::Comment(text) => self.add_comment(text),
            Kind::Number(number) => self.add_number(number),
            Kind::Filler => self.last = last.after_filler(),
            _ if self.draft.fault.is_some() => {}
            Kind::Word(word) => return self.add_word(&word, last),
            Kind::Move(text) => self.add_move(text, line, last),
            Kind::Mark(mark) => self.add_mark(mark, last),
        }
        Ok(())
    }

    fn innermost(&mut self) -> &mut DraftLine {
        let variation = self.open.last_mut();
        variation.map_or(&mut self.draft.moves, |(variation, _)| variation)
    }

    fn add_tag(&mut self, name: String, value: &str, line: usize) -> Result<(), String> {
        if self.draft.tag_lines.len() == Self::MOST_TAGS {
            let most = Self::MOST_TAGS;
            return Err(format!("the record is over the limit of {most} tags"));
        }
        if self.draft.bytes < Reader::LARGEST_RECORD {
            self.draft.tags.add(name, value);
            self.draft
                .tag_lines
                .resize(self.draft.tags.iter().len(), line);
        }
        Ok(())
    }

    fn add_number(&mut self, number: usize) {
        self.last = Last::Number(Label::first_of(number));
        if self.depth == 0 {
            self.number = number;
        }
    }

    fn add_move(&mut self, text: String, line: usize, last: Last) {
        let number = match last {
            Last::Number(number) => Some(number),
            _ => None,
        };
        self.innermost().plies.push(DraftPly {
            text,
            line,
            number,
            ..DraftPly::default()
        });
    }

    fn add_mark(&mut self, mark: Mark, last: Last) {
        match self.innermost().plies.last_mut() {
            Some(ply) if last != Last::Word => ply.marks.push(mark),
            _ => self.add_remark(&mark.to_string(), last),
        }
    }

    /// Loose words become a comment, but not one that may be a mistyped move.
    fn add_word(&mut self, word: &str, last: Last) -> Result<(), String> {
        let is_digit = |sign: char| sign.is_ascii_digit();
        let is_count = word.trim_end_matches([',', ':']).chars().all(is_digit);
        match last {
            Last::Word if is_count => {}
            Last::Word | Last::Other if !word.contains(is_digit) => {}
            _ => return Err(format!("\"{}\" is not a move", excerpt(word))),
        }
        self.add_remark(word, last);
        Ok(())
    }

    fn add_remark(&mut self, word: &str, last: Last) {
        self.last = Last::Word;
        let (word, comments) = (tidy_comment(word), self.innermost().open_comments());
        match comments.last_mut() {
            Some(remark) if last == Last::Word => remark.extend([" ", &word]),
            _ => comments.push(word),
        }
    }

    fn open_variation(&mut self, line: usize) -> Result<(), String> {
        self.depth += 1;
        if self.draft.fault.is_some() {
            return Ok(());
        }
        if self.depth > Self::DEEPEST {
            let most = Self::DEEPEST;
            return Err(format!(
                "variations are nested over the limit of {most} deep"
            ));
        }
        self.open.push((DraftLine::default(), line));
        Ok(())
    }

    fn close_variation(&mut self) -> Result<(), String> {
        self.depth = self.depth.saturating_sub(1);
        let (variation, _) = self.open.pop().ok_or("this ) closes no variation")?;
        let outer = self.innermost();
        if variation.plies.is_empty() {
            outer.open_comments().extend(variation.comments);
        } else {
            let replaced = outer.plies.last_mut();
            let replaced = replaced.ok_or("a variation must follow the move that it replaces")?;
            replaced.variations.push(variation);
        }
        Ok(())
    }
}
