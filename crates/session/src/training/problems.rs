//! The problems of a file.

use super::ledger::Ledger;
use super::progress::Key;
use damson_play::Exercise;
use damson_record::Entry;
use damson_text::{Message, Worded, message};
use std::collections::VecDeque;
use std::num::NonZeroUsize;

pub(super) struct Problems {
    pending: VecDeque<Exercise>,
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
        let (mut pending, mut faults) = (VecDeque::new(), Vec::new());
        let mut entries = entries.skip(first.map_or(0, |number| number.get() - 1));
        for entry in entries.by_ref().take(Self::MOST) {
            let problem = |record| Exercise::problem(record, entry.number);
            pending.extend(entry.playable().and_then(problem));
            faults.extend(entry.faults().first().map(Worded::message));
        }
        if pending.is_empty() {
            return Err(Self::lack(first, faults.first()));
        }
        Ok(Self {
            pending,
            resumes: first.is_none(),
            caveat: Self::caveat(&faults, entries.next().is_some()),
        })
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
        self.pending.pop_front().ok_or(message!("problems-last"))
    }

    /// Keeps the failures that are due, and all after the last one tried. If there are none, the file
    /// starts again.
    fn resume(&mut self, ledger: &Ledger) -> Option<()> {
        let progress = ledger.read(self.pending.front()?.start.profile());
        let now = Ledger::now();
        let keys: Vec<Key> = self.pending.iter().map(Key::of).collect();
        let unseen = keys.iter().position(|key| !progress.has_seen(*key));
        let last = keys.iter().rposition(|key| progress.has_seen(*key))?;
        let start = Some(last + 1).filter(|next| *next < keys.len()).or(unseen);
        let is_wanted =
            |index| start.is_some_and(|it| index >= it) || progress.is_due(keys[index], now);
        let mut wanted = Vec::from_iter((0..keys.len()).map(is_wanted)).into_iter();
        if wanted.as_slice().contains(&true) {
            self.pending.retain(|_| wanted.next() == Some(true));
        }
        Some(())
    }
}
