//! Lays words out in lines.

use crate::Line;

/// Text that is filled word by word.
#[derive(Default)]
pub(super) struct Page {
    text: String,
    /// The word that is still being put together.
    word: String,
    column: usize,
    /// Whether the next word goes on from the last without a space.
    joined: bool,
}

impl Page {
    const WIDTH: usize = 79;
    /// What a line starts with in place of a sign that may not lead. It reads back as a space.
    const INDENT: char = '\u{a0}';

    /// Starts a word, which may go on a new line.
    pub(super) fn word(&mut self, word: &str) {
        if !std::mem::take(&mut self.joined) {
            self.place_word();
        }
        self.word.push_str(word);
    }

    /// Starts a word that the next one is joined to.
    pub(super) fn prefix(&mut self, prefix: &str) {
        self.word(prefix);
        self.joined = true;
    }

    /// Adds to the last word.
    pub(super) fn suffix(&mut self, suffix: &str) {
        self.joined = false;
        self.word.push_str(suffix);
    }

    /// Has the next word come after an empty line.
    pub(super) fn paragraph(&mut self) {
        self.place_word();
        self.text.push_str(Line::PARAGRAPH);
        (self.column, self.joined) = (0, true);
    }

    /// Whether the last word has opened the command for a clock, a drawing or a score, and not closed it.
    pub(super) fn is_in_command(&self) -> bool {
        let is_open = |(_, rest): (_, &str)| !rest.contains([']', '}']) && rest.len() < Self::WIDTH;
        let opens = |name| self.word.rsplit_once(name).is_some_and(is_open);
        !self.joined && ["[%cl", "[%cal", "[%csl", "[%eval"].into_iter().any(opens)
    }

    pub(super) fn finish(mut self) -> String {
        self.place_word();
        self.text
    }

    fn place_word(&mut self) {
        let width = self.word.chars().count();
        // At the start of a line, other programs would take these for a tag or a line comment.
        let may_lead = !self.word.starts_with(['[', '%', ';']);
        if self.column > 0 && may_lead && self.column + 1 + width > Self::WIDTH {
            self.text.push('\n');
            self.column = 0;
        } else if self.column > 0 {
            self.text.push(' ');
            self.column += 1;
        } else if !may_lead {
            self.text.push(Self::INDENT);
        }
        self.text.push_str(&self.word);
        self.column += width;
        self.word.clear();
    }
}
