//! Decides which rules a game is under.

mod attempt;

use super::draft::Draft;
use crate::dialect::Declared;
use crate::{Entry, Fault, Rejected};
use attempt::Attempt;
use damson_core::{Family, Request};
use std::cmp::Reverse;

/// How well one rule set suits the first games of a file. More is better, field by field.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    /// The games that replay under it.
    fits: usize,
    /// Those among them that are in its own notation.
    native: usize,
    /// The legal moves, in every game.
    progress: usize,
}

pub(super) struct Judge<'a> {
    family: &'a dyn Family,
    game: String,
    imposed: Request,
    /// The rule sets that a game may turn out to be under, the likeliest first.
    candidates: Vec<(String, Merit)>,
    has_studied: bool,
}

impl<'a> Judge<'a> {
    /// It lets so much pass that it would hide the faults of any game.
    const NEVER_INFERRED: &'static str = "casual";

    pub(super) fn new(family: &'a dyn Family) -> Self {
        let about = family.about();
        let names = about.rule_sets.into_iter().map(|set| set.name);
        let names = names.filter(|name| name != Self::NEVER_INFERRED);
        Self {
            family,
            game: about.name,
            imposed: Request::default(),
            candidates: names.map(|name| (name, Merit::default())).collect(),
            has_studied: false,
        }
    }

    pub(super) fn has_jumps(&self) -> bool {
        let usual = self.family.open(&Request::default());
        usual.is_ok_and(|game| game.profile().jumps)
    }

    pub(super) fn impose(&mut self, request: &Request) {
        self.imposed = request.clone();
    }

    /// Whether `draft` is the first game whose rules must be inferred.
    pub(super) fn needs_sample(&self, draft: &Draft) -> bool {
        !self.has_studied && self.declared(draft).is_ok_and(|tags| tags.rules.is_none())
    }

    /// Ranks the rule sets by how they suit `sample`. A tie keeps the family's order.
    pub(super) fn study<'d>(&mut self, sample: impl Iterator<Item = &'d Draft>) {
        for draft in sample {
            let Ok(declared) = self.declared(draft) else {
                continue;
            };
            for (rules, merit) in &mut self.candidates {
                if declared.rules.as_ref().is_none_or(|named| named == rules) {
                    let attempt = Attempt::new(self.family, draft, &declared, Some(rules));
                    merit.fits += usize::from(attempt.record.is_ok());
                    merit.native += usize::from(attempt.is_native(draft));
                    merit.progress += attempt.progress;
                }
            }
        }
        self.candidates.sort_by_key(|(_, merit)| Reverse(*merit));
        self.has_studied = true;
    }

    pub(super) fn entry(&self, draft: Draft, number: usize) -> Entry {
        let (attempt, inferred) = self.attempt(&draft);
        let numbered = |faults: Vec<Fault>| {
            let number = |fault| Fault {
                game: number,
                ..fault
            };
            faults.into_iter().map(number).collect()
        };
        let (line, warnings) = (draft.line, numbered(attempt.warnings));
        let rejected = |faults| Rejected {
            tags: draft.tags,
            faults: numbered(faults),
        };
        Entry {
            number,
            line,
            inferred,
            warnings,
            record: attempt.record.map_err(rejected),
        }
    }

    fn attempt(&self, draft: &Draft) -> (Attempt, Option<String>) {
        match self.declared(draft) {
            Err(fault) => (Attempt::failed(fault), None),
            Ok(declared) if declared.rules.is_none() && !self.candidates.is_empty() => {
                let (attempt, rules) = self.infer(draft, &declared);
                (attempt, Some(rules.to_owned()))
            }
            Ok(declared) => {
                let rules = declared.rules.as_deref();
                (Attempt::new(self.family, draft, &declared, rules), None)
            }
        }
    }

    /// The likeliest rules that `draft` replays under, or else those that best explain its fault.
    fn infer(&self, draft: &Draft, declared: &Declared) -> (Attempt, &str) {
        let under = |rules| {
            (
                Attempt::new(self.family, draft, declared, Some(rules)),
                rules,
            )
        };
        let (favourite, merit) = &self.candidates[0];
        let mut best = under(favourite);
        let is_settled = merit.fits > 0 && best.0.progress > 1;
        for (rules, _) in &self.candidates[1..] {
            if best.0.record.is_ok() {
                break;
            }
            let next = under(rules);
            if next.0.record.is_ok() || !is_settled && next.0.progress > best.0.progress {
                best = next;
            }
        }
        best
    }

    /// What the tags and the caller say of `draft`, or why it cannot be replayed at all.
    fn declared(&self, draft: &Draft) -> Result<Declared, Fault> {
        let located = |(tag, cause)| Fault::new(draft.line_of(tag), cause);
        let mut declared = Declared::read(&draft.tags, &self.game).map_err(located)?;
        declared.rules = self.imposed.rules.clone().or(declared.rules);
        declared.size = self.imposed.size.or(declared.size);
        draft.fault.clone().map_or(Ok(declared), Err)
    }
}
