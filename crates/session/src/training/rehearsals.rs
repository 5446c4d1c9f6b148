//! Takes a player through what is due of a repertoire.

use super::ledger::Ledger;
use super::preparation::Preparation;
use damson_play::{Exercise, Rehearsal};
use damson_text::{Message, message};
use std::collections::BTreeSet;
use std::sync::Arc;

pub(super) struct Rehearsals {
    preparation: Preparation,
    /// The positions that are to come.
    pending: BTreeSet<usize>,
    /// Those that were missed, and come again after the others.
    missed: BTreeSet<usize>,
    /// The one at which the run on the board began, until it is settled.
    first: Option<usize>,
    /// The recalls of that run which have been stored.
    heard: usize,
    pub(super) caveat: Option<Message>,
}

impl Rehearsals {
    /// If nothing is due, all of it is set.
    pub(super) fn new(preparation: Preparation, ledger: &Ledger) -> Result<Self, Message> {
        let (mut pending, mut caveats) = (preparation.due(ledger), preparation.caveats.clone());
        if pending.is_empty() {
            pending.extend(preparation.repertoire.questions());
            caveats.push(message!("repertoire-extra"));
        }
        let side = preparation.profile().colour(preparation.repertoire.side);
        pending
            .first()
            .ok_or(message!("repertoire-no-moves", side))?;
        let caveat = (!caveats.is_empty()).then(|| Message::joined(caveats, " "));
        Ok(Self {
            preparation,
            pending,
            missed: BTreeSet::new(),
            first: None,
            heard: 0,
            caveat,
        })
    }

    pub(super) fn next(&mut self) -> Result<Exercise, Message> {
        if self.pending.is_empty() {
            self.pending = std::mem::take(&mut self.missed);
        }
        self.first = self.pending.pop_first();
        let first = self.first.ok_or(message!("repertoire-done"))?;
        self.heard = 0;
        let repertoire = Arc::clone(&self.preparation.repertoire);
        Ok(Exercise::rehearsal(Rehearsal::new(
            repertoire,
            first,
            self.pending.clone(),
        )))
    }

    /// Stores what is new in the run on the board.
    pub(super) fn hear(&mut self, rehearsal: &Rehearsal, ledger: &Ledger) {
        for &(position, is_recalled) in rehearsal.recalls.iter().skip(self.heard) {
            let (key, now) = (self.preparation.key(position), Ledger::now());
            ledger.change(self.preparation.profile(), move |it| {
                it.note_recall(key, is_recalled, now)
            });
            self.pending.remove(&position);
            self.missed.extend((!is_recalled).then_some(position));
            self.first = None;
        }
        self.heard = rehearsal.recalls.len();
    }

    pub(super) fn standing(&self) -> Message {
        let count = self.pending.len() + self.missed.len() + usize::from(self.first.is_some());
        message!("repertoire-left", count)
    }
}
