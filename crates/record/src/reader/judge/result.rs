//! The result of a game, from its tag, the end of its moves and its board.

use crate::reader::draft::Draft;
use crate::score::Score;
use crate::{Fault, Record, Tags};
use damson_core::{Draws, Outcome, excerpt};
use damson_text::message;

/// Gives `record` one Result tag, in the form of its rules. Returns a warning if the tag and the
/// end of the moves disagree.
pub(super) fn settle(record: &mut Record, draft: &Draft) -> Option<Fault> {
    let is_given = |text: &&str| !matches!(*text, "" | "?" | "-" | Score::UNFINISHED);
    let ending = draft.result.as_ref().map(|(text, _)| &**text);
    let tagged = draft.tags.all(Tags::RESULT);
    let mut results = tagged.chain(ending).filter(is_given);
    let given = results.next().unwrap_or(Score::UNFINISHED);
    let score = Score::read(given);
    let result = score.map_or(given, |score| record.dialect().result(score));
    record.tags.set(Tags::RESULT, result);
    let other = results.find(|other| Score::read(other) != score)?;
    let (given, other) = (excerpt(given), excerpt(other));
    let cause = message!("record-two-results", given, other);
    Some(Fault::new(draft.line_of(Tags::RESULT), cause))
}

/// The warning for a `record` whose result is not the `ending` that its moves reach. Players often
/// go on past a repetition or a move count, so such a draw contradicts nothing.
pub(super) fn contradiction(record: &Record, ending: &Outcome, draft: &Draft) -> Option<Fault> {
    let (profile, given) = (record.start().profile(), record.outcome()?);
    let is_final = ending.winner.is_some() || profile.draws == Draws::ByClaim;
    if !is_final || given.winner == ending.winner || record.line.plies.is_empty() {
        return None;
    }
    let (result, verdict) = (record.tags.get(Tags::RESULT)?, profile.verdict(&given));
    let (truth, reason) = (profile.verdict(ending), &ending.reason);
    let cause = message!("record-wrong-result", result, verdict, truth, reason);
    Some(Fault::new(draft.line_of(Tags::RESULT), cause))
}
