//! The commands that programs put in a record's comments, such as `[%clk 0:04:57]`.

use crate::clock::Clock;
use damson_record::{Line, Record, tidy_comment};

/// The commands of `text`.
pub(crate) fn of(text: &str) -> impl Iterator<Item = &str> {
    stretches(text).filter_map(|(_, command)| command)
}

/// `text` with a space for each command that `is_unwanted`.
pub(crate) fn without(text: &str, is_unwanted: impl Fn(&str) -> bool) -> String {
    let kept = |command| if is_unwanted(command) { " " } else { command };
    let parts = stretches(text).map(|(words, command)| [words, command.map_or("", kept)]);
    parts.flatten().collect()
}

/// Takes each command that `is_unwanted` out of `comments`, and drops those that are then empty.
pub(crate) fn remove(comments: &mut Vec<String>, is_unwanted: impl Fn(&str) -> bool) {
    for comment in comments.iter_mut() {
        *comment = tidy_comment(&without(comment, &is_unwanted));
    }
    comments.retain(|comment| !comment.is_empty());
}

/// What follows the name in `command`, if it is called `name`.
pub(crate) fn arguments<'a>(command: &'a str, name: &str) -> Option<&'a str> {
    let inside = command.strip_prefix("[%")?.strip_suffix(']')?;
    let (own, rest) = inside
        .split_once(char::is_whitespace)
        .unwrap_or((inside, ""));
    own.eq_ignore_ascii_case(name).then_some(rest)
}

/// Each run of words in `text`, with the command that ends it if one does.
fn stretches(text: &str) -> impl Iterator<Item = (&str, Option<&str>)> {
    text.split_inclusive(']')
        .map(|part| match part.rfind("[%") {
            Some(start) if part.ends_with(']') => (&part[..start], Some(&part[start..])),
            Some(_) | None => (part, None),
        })
}

/// `record` with no square bracket among its moves, for programs that take one for a tag. Its
/// clock times and other commands are left out, and any other brackets become round.
pub fn without_commands(mut record: Record) -> Record {
    record.tags.remove(Clock::TAG);
    clear_line(&mut record.line);
    record
}

fn clear_line(line: &mut Line) {
    clear_comments(&mut line.comments);
    clear_comments(&mut line.afterword);
    line.trials.iter_mut().for_each(clear_line);
    for ply in &mut line.plies {
        clear_comments(&mut ply.comments);
        ply.variations.iter_mut().for_each(clear_line);
    }
}

fn clear_comments(comments: &mut Vec<String>) {
    remove(comments, |_| true);
    for comment in comments {
        *comment = comment.replace('[', "(").replace(']', ")");
    }
}
