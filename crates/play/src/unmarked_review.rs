//! Reviews whose comments have no commands, so that only their exact form gives them away.

use crate::findings::Findings;
use crate::notes::Notes;
use damson_engine::Fault;
use damson_record::Mark;
use damson_text::Worded;

/// Takes such a review's comments and mark out of `notes`, and says whether one was on a fault.
pub(crate) fn erase(notes: &mut Notes) -> bool {
    notes.comments.retain(|comment| !is_old_summary(comment));
    Fault::ALL.into_iter().any(|fault| {
        let is_old = |comment: &mut String| is_old_verdict(comment, fault);
        let had_one = notes.comments.extract_if(.., is_old).count() > 0;
        let is_its_mark = |mark: &Mark| had_one && mark.to_string() == fault.mark();
        notes.marks.retain(|mark| !is_its_mark(mark));
        had_one
    })
}

fn is_old_verdict(comment: &str, fault: Fault) -> bool {
    let heading = format!("{}: the score goes from ", fault.name().capitalised());
    let shape = shape(comment.strip_prefix(&heading).unwrap_or_default());
    let shape = ["a win in ", "a loss in ", "a win", "a loss", "+.", "-."]
        .iter()
        .fold(shape, |text, score| text.replace(score, "."));
    shape == ". to .." || shape.starts_with(". to .. Now ")
}

fn is_old_summary(comment: &str) -> bool {
    let shape = shape(comment.strip_prefix(Findings::SUMMARY).unwrap_or_default());
    let counts = shape
        .split_once(":  move")
        .map(|(_, counts)| counts.trim_start_matches('s'));
    counts.is_some_and(|counts| counts.starts_with(", of which  best,  fair,  inaccurac"))
        || shape.starts_with("this game was stopped before .")
}

/// `text` without its digits.
fn shape(text: &str) -> String {
    text.replace(|sign: char| sign.is_ascii_digit(), "")
}
