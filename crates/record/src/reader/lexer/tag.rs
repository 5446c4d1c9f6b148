//! Finds where a tag ends.

use super::{Kind, Lexer};
use crate::Reader;
use crate::reader::grammar::{first_tag, is_name_sign, loose_value, quoted_value, tag_name};
use crate::reader::source::Source;
use damson_core::excerpt;
use damson_text::{Message, message};

/// The tag `name` that starts here, and its length. Its value starts after `opening` bytes.
pub(super) fn read(source: &mut Source, name: String, opening: usize) -> (Kind, usize) {
    let value_of = |text: &str| quoted_value(text.get(opening..)?);
    let is_whole = |text: &str| text.contains('\n') || value_of(text).is_some();
    let text = source.ahead_until(Reader::LARGEST_RECORD, is_whole);
    let line = || text[opening..].split('\n').next().unwrap_or_default();
    // The rest of a long line cannot be told from the value.
    let loose = || match line() {
        long if long.len() > Lexer::LOOKAHEAD => None,
        short => loose_value(short),
    };
    match value_of(text).or_else(loose) {
        Some((value, length)) => (Kind::Tag(name, value), opening + length),
        None => (Kind::BrokenTag(name), opening + line().len()),
    }
}

/// The warning for the tag `text`, now called `name`, if it swallowed another or had to be renamed.
pub(super) fn doubt(text: &str, name: &str) -> Option<Message> {
    if first_tag(&text[1..]).is_some() {
        return Some(message!("record-tag-in-tag", name));
    }
    let is_kept = text[1..]
        .strip_prefix(name)
        .is_some_and(|rest| rest.starts_with(" \""));
    let (written, _) = (!is_kept).then(|| tag_name(text))??;
    let is_odd = !written.chars().all(is_name_sign);
    is_odd.then(|| message!("record-tag-name", written = excerpt(written), name))
}
