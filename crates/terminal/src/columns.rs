//! Text that is measured by the columns that it takes up.

use ratatui::text::{Line, Span};
use textwrap::{Options, WordSplitter};

pub(crate) fn width(text: &str) -> usize {
    Span::raw(text).width()
}

pub(crate) fn widest(texts: impl IntoIterator<Item = impl AsRef<str>>) -> usize {
    let widths = texts.into_iter().map(|text| width(text.as_ref()));
    widths.max().unwrap_or_default()
}

/// The spaces that make `text` up to `room`.
pub(crate) fn padding(text: &str, room: usize) -> String {
    " ".repeat(room.saturating_sub(width(text)))
}

/// The lines of a table of help, split at their bars. The first halves are made up to one width, of
/// `least` or more.
pub(crate) fn halves(table: &str, least: usize) -> Vec<(String, &str)> {
    let split = |line| str::split_once(line, " | ").unwrap_or(("", line));
    let rows = Vec::from_iter(table.lines().map(split));
    let room = least.max(widest(rows.iter().map(|(call, _)| call)) + 1);
    let pad = |(call, purpose)| (format!("{call}{}", padding(call, room)), purpose);
    rows.into_iter().map(pad).collect()
}

/// `text`, which is now not wrapped at its spaces.
pub(crate) fn unbroken(text: &str) -> String {
    text.replace(' ', "\u{a0}")
}

/// `text` in lines that break between words, and never at the dash of a move.
pub(crate) fn fill<'a>(text: &str, options: impl Into<Options<'a>>) -> String {
    let options = options.into().word_splitter(WordSplitter::NoHyphenation);
    textwrap::fill(text, options).replace('\u{a0}', " ")
}

/// The same for the full screen.
pub(crate) fn wrap<'a>(text: &str, options: impl Into<Options<'a>>) -> Vec<Line<'static>> {
    let filled = fill(text, options);
    filled.split('\n').map(|it| it.to_owned().into()).collect()
}
