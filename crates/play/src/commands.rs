//! The commands that programs put in a record's comments, such as `[%clk 0:04:57]`.

use crate::clock::Clock;
use damson_record::{Line, Record};

/// The words of `text`, and its commands.
pub(crate) fn split(text: &str) -> (Vec<&str>, Vec<&str>) {
    let (mut rest, mut words, mut commands) = (text, Vec::new(), Vec::new());
    while let Some(start) = rest.find("[%")
        && let Some(length) = rest[start..].find(']')
    {
        words.extend(rest[..start].split_whitespace());
        commands.push(&rest[start..=start + length]);
        rest = &rest[start + length + 1..];
    }
    words.extend(rest.split_whitespace());
    (words, commands)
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
    for comment in comments.iter_mut() {
        let words = split(comment).0.join(" ");
        *comment = words.replace('[', "(").replace(']', ")");
    }
    comments.retain(|comment| !comment.is_empty());
}
