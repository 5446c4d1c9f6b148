//! Running text, set in paragraphs.

use crate::document::unbroken;

/// What a paragraph holds, which decides its type.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    /// Moves of the game itself.
    Moves,
    Comment,
    /// A variation, with its own comments and the variations inside it.
    Variation,
    /// The review's sentences on the whole game.
    Summary,
    Result,
}

impl Style {
    fn class(self) -> &'static str {
        match self {
            Self::Moves => "moves",
            Self::Comment => "comment",
            Self::Variation => "variation",
            Self::Summary => "summary",
            Self::Result => "result",
        }
    }
}

/// Markup that is written word by word. A paragraph begins with its first word, so none is empty.
#[derive(Default)]
pub(super) struct Flow {
    markup: String,
    /// That of the paragraph that is open.
    style: Option<Style>,
    /// The brackets that wait for the next word.
    opening: String,
}

impl Flow {
    const END: &'static str = "</p>\n";

    /// Adds `markup` to a paragraph of this `style`.
    pub(super) fn add(&mut self, style: Style, markup: &str) {
        if self.style == Some(style) {
            self.markup.push(' ');
        } else {
            self.end_paragraph();
            self.markup += &format!("<p class=\"{}\">", style.class());
            self.style = Some(style);
        }
        self.markup += &std::mem::take(&mut self.opening);
        self.markup += markup;
    }

    /// Adds `text`, each line of which is a paragraph. The first may go on from the last words.
    pub(super) fn write(&mut self, style: Style, text: &str) {
        for (index, paragraph) in text.lines().filter(|it| !it.is_empty()).enumerate() {
            if index > 0 {
                self.end_paragraph();
            }
            self.add(style, &unbroken(paragraph));
        }
    }

    pub(super) fn open_bracket(&mut self) {
        self.opening.push('(');
    }

    /// After a diagram, it goes back to the last words.
    pub(super) fn close_bracket(&mut self) {
        let end = match self.style {
            Some(_) => None,
            None => self.markup.rfind(Self::END),
        };
        self.markup.insert(end.unwrap_or(self.markup.len()), ')');
    }

    /// Adds `markup` between two paragraphs.
    pub(super) fn insert(&mut self, markup: &str) {
        self.end_paragraph();
        self.markup += markup;
    }

    pub(super) fn end_paragraph(&mut self) {
        if self.style.take().is_some() {
            self.markup += Self::END;
        }
    }

    pub(super) fn finish(mut self) -> String {
        self.end_paragraph();
        self.markup
    }
}
