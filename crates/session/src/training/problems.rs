//! The problems of a file.

use super::ledger::Ledger;
use super::progress::Key;
use super::report::Place;
use damson_play::Exercise;
use damson_record::Entry;
use damson_text::{Message, Worded, message};
use std::collections::VecDeque;
use std::num::NonZeroUsize;

pub(super) struct Problems {
    /// Each with its record's number. There is at least one.
    all: Vec<(usize, Exercise)>,
    /// The indexes of those that are to come.
    pending: VecDeque<usize>,
    /// The number of the one on the board.
    current: Option<usize>,
    /// Whether it has yet to skip those that the player has done.
    resumes: bool,
    /// What was left out.
    pub(super) caveat: Option<Message>,
}

impl Problems {
    /// The most records that are read.
    const MOST: usize = 10_000;

    pub(super) fn new(
        entries: impl Iterator<Item = Entry>,
        first: Option<NonZeroUsize>,
    ) -> Result<Self, Message> {
        let (mut all, mut faults) = (Vec::new(), Vec::new());
        let mut entries = entries.skip(first.map_or(0, |number| number.get() - 1));
        for entry in entries.by_ref().take(Self::MOST) {
            let problem = |record| Some((entry.number, Exercise::problem(record, entry.number)?));
            all.extend(entry.playable().and_then(problem));
            faults.extend(entry.faults().first().map(Worded::message));
        }
        let caveat = Self::caveat(&faults, entries.next().is_some());
        match all.is_empty() {
            true => Err(Self::lack(first, faults.first())),
            false => Ok(Self::of(all, first.is_none(), caveat)),
        }
    }

    fn of(all: Vec<(usize, Exercise)>, resumes: bool, caveat: Option<Message>) -> Self {
        Self {
            pending: (0..all.len()).collect(),
            all,
            current: None,
            resumes,
            caveat,
        }
    }

    fn lack(first: Option<NonZeroUsize>, fault: Option<&Message>) -> Message {
        match (fault, first) {
            (Some(fault), _) => message!("problems-all-faulty", fault),
            (None, Some(number)) => message!("problems-too-few", number = number.get()),
            (None, None) => message!("problems-none"),
        }
    }

    fn caveat(faults: &[Message], has_more: bool) -> Option<Message> {
        let count = faults.len();
        let faulty = |first| message!("problems-faulty", count, first);
        let long = || message!("problems-too-many", most = Self::MOST);
        let mut parts = Vec::from_iter(faults.first().map(faulty));
        parts.extend(has_more.then(long));
        (!parts.is_empty()).then(|| Message::joined(parts, " "))
    }

    pub(super) fn next(&mut self, ledger: &Ledger) -> Result<Exercise, Message> {
        if std::mem::take(&mut self.resumes) {
            self.resume(ledger);
        }
        let index = self.pending.pop_front().ok_or(message!("problems-last"))?;
        let (number, problem) = &self.all[index];
        self.current = Some(*number);
        Ok(problem.clone())
    }

    pub(super) fn place(&self) -> Option<Place> {
        let (number, total) = (self.current?, self.all.last()?.0);
        Some(Place { number, total })
    }

    /// Makes the first problem from record `number` on the next one.
    pub(super) fn go_to(&mut self, number: NonZeroUsize) -> Result<(), Message> {
        let index = self.all.iter().position(|(it, _)| *it >= number.get());
        let index = index.ok_or_else(|| Self::lack(Some(number), None))?;
        self.pending = (index..self.all.len()).collect();
        Ok(())
    }

    /// Keeps the failures that are due, and all after the last one tried. If there are none, the file
    /// starts again.
    fn resume(&mut self, ledger: &Ledger) -> Option<()> {
        let progress = ledger.read(self.all.first()?.1.start.profile());
        let now = Ledger::now();
        let keys: Vec<Key> = self.all.iter().map(|(_, it)| Key::of(it)).collect();
        let unseen = keys.iter().position(|key| !progress.has_seen(*key));
        let last = keys.iter().rposition(|key| progress.has_seen(*key))?;
        let start = Some(last + 1).filter(|next| *next < keys.len()).or(unseen);
        let is_wanted = |index: &usize| {
            start.is_some_and(|it| *index >= it) || progress.is_due(keys[*index], now)
        };
        if self.pending.iter().any(is_wanted) {
            self.pending.retain(is_wanted);
        }
        Some(())
    }
}
