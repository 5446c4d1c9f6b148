//! Finds where a comment ends.

use super::{Kind, Lexer};
use crate::Reader;
use crate::line::tidy_comment;
use crate::reader::grammar::{first_tag, tag_line};
use crate::reader::source::Source;
use damson_text::{Message, message};

/// The comment that starts here with `{`, and its length.
///
/// PDN ends it at the first `}`, but some writers nest their braces. One that is never closed ends
/// at the next game's tags, so that it does not swallow the file.
pub(super) fn braced(source: &mut Source) -> (Kind, usize) {
    let brace = |text: &str| Some(text[1..].find(['{', '}'])? + 1);
    let text = source.ahead_until(Reader::LARGEST_RECORD, |text| brace(text).is_some());
    let (length, first) = (text.len(), brace(text));
    if let Some(close) = first.filter(|at| text[*at..].starts_with('}')) {
        return closed(text, close);
    }
    let text = source.ahead(first.map_or(length, |open| open + 2 * Lexer::LOOKAHEAD));
    let text = &text[..tag_line(text).unwrap_or(text.len())];
    match balance(text).or_else(|| text.find('}')) {
        Some(close) => closed(text, close),
        None => (Kind::Broken(message!("record-open-comment")), text.len()),
    }
}

/// The comment that starts here with one sign and takes the rest of the line, and its length.
pub(super) fn to_line_end(source: &mut Source) -> (Kind, usize) {
    let text = source.ahead_until(Reader::LARGEST_RECORD, |text| text.contains('\n'));
    let line = text.split('\n').next().unwrap_or_default();
    (Kind::Comment(tidy_comment(&line[1..])), line.len())
}

/// The warning for the comment `text`, if it may have swallowed more than its writer meant. That is
/// likelier if it comes `in_header`, before any move.
pub(super) fn doubt(text: &str, in_header: bool) -> Option<Message> {
    let is_greedy = match text.starts_with('{') {
        true => tag_line(text).is_some() || in_header && first_tag(text).is_some(),
        false => first_tag(text).is_some() || in_header && text.contains("1."),
    };
    is_greedy.then(|| message!("record-greedy-comment"))
}

fn closed(text: &str, close: usize) -> (Kind, usize) {
    (Kind::Comment(tidy_comment(&text[1..close])), close + 1)
}

/// Where the brace is that matches the one at the start of `text`.
fn balance(text: &str) -> Option<usize> {
    let mut depth = 0;
    text.bytes().position(|byte| {
        depth += i32::from(byte == b'{') - i32::from(byte == b'}');
        depth == 0
    })
}
