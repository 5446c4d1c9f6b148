//! Makes a record of a draft, under one rule set.

use crate::dialect::{Declared, Dialect};
use crate::reader::draft::Draft;
use crate::reader::replay::Replay;
use crate::score::Score;
use crate::{Fault, Record, Tags};
use damson_core::{Family, Request, excerpt};

pub(super) struct Attempt {
    /// As much of the game as is sound, if it can be set up.
    pub(super) record: Option<Record>,
    /// Whether that has the whole main line.
    pub(super) is_whole: bool,
    pub(super) faults: Vec<Fault>,
    pub(super) warnings: Vec<Fault>,
    /// One for a valid start, and one for each legal move.
    pub(super) progress: usize,
    /// Whether the game is legal under these rules. It may still be ambiguous.
    pub(super) fits: bool,
    /// Whether it fits, and its moves are written as is usual under these rules.
    pub(super) is_native: bool,
}

impl Attempt {
    pub(super) fn new(
        family: &dyn Family,
        draft: &Draft,
        declared: &Declared,
        rules: Option<&str>,
    ) -> Self {
        let request = Request::new(rules, declared.size, declared.position.as_deref());
        match family.open(&request) {
            Ok(start) => {
                let blank = Record::blank(start, declared.ours, draft.first_number());
                Self::replay(blank, draft)
            }
            Err(error) => {
                let line = draft.line_of(Declared::position_tag(&draft.tags));
                Self::failed(Fault::new(line, format!("it cannot be set up: {error}")))
            }
        }
    }

    pub(super) fn failed(fault: Fault) -> Self {
        Self {
            record: None,
            is_whole: false,
            faults: vec![fault],
            warnings: Vec::new(),
            progress: 0,
            fits: false,
            is_native: false,
        }
    }

    pub(super) fn has_legal_move(&self) -> bool {
        self.progress > 1
    }

    /// Has each fault say that `rules` were only a guess.
    pub(super) fn blaming(mut self, rules: &str) -> Self {
        for fault in &mut self.faults {
            fault.cause += &format!(" (read as {rules})");
        }
        self
    }

    fn replay(mut record: Record, draft: &Draft) -> Self {
        let mut replay = Replay::new(&record);
        let sound = replay.line(&draft.moves, record.start(), 0);
        let (faults, progress, fits) = (replay.faults, 1 + replay.progress, replay.fits);
        (record.line, record.tags) = (sound.line, draft.tags.clone());
        Dialect::TAGS.iter().for_each(|tag| record.tags.remove(tag));
        let warnings = Vec::from_iter(settle_result(&mut record, draft));
        if sound.stop.is_some() {
            record.end_with(None);
        }
        Self {
            is_native: fits && draft.notation() == Some(record.start().profile().notation),
            record: Some(record),
            is_whole: sound.stop.is_none(),
            warnings,
            faults,
            progress,
            fits,
        }
    }
}

/// Gives `record` one Result tag, in the form of its rules. Returns a warning if the tag and the
/// end of the moves disagree.
fn settle_result(record: &mut Record, draft: &Draft) -> Option<Fault> {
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
    let cause = format!("the result is given as {given} and as {other}; the first is kept");
    Some(Fault::new(draft.line_of(Tags::RESULT), cause))
}
