//! One run along a line of a repertoire.

use crate::repertoire::{Choice, Repertoire};
use damson_core::{GameState, Turn};
use std::collections::BTreeSet;
use std::sync::Arc;

/// Asks for the move in one position, and goes on for as long as a reply leads to another that is wanted.
#[derive(Clone, Debug)]
pub struct Rehearsal {
    pub(crate) repertoire: Arc<Repertoire>,
    /// The positions that may yet be asked.
    wanted: BTreeSet<usize>,
    /// The one that is asked now, or was last.
    pub(crate) position: usize,
    /// What the repertoire says of the player's last right move.
    pub(crate) comment: Option<String>,
    /// Each position that is settled, and whether its move came with no help and no wrong try.
    pub recalls: Vec<(usize, bool)>,
}

impl Rehearsal {
    /// One from `position`, which like all that are `wanted` must be among the
    /// [questions](Repertoire::questions).
    pub fn new(repertoire: Arc<Repertoire>, position: usize, wanted: BTreeSet<usize>) -> Self {
        Self {
            repertoire,
            wanted,
            position,
            comment: None,
            recalls: Vec::new(),
        }
    }

    /// The moves that are right now, of which there is at least one.
    pub(crate) fn choices(&self) -> &[Choice] {
        self.repertoire.choices(self.position)
    }

    /// The first result in a position stands.
    pub(crate) fn note(&mut self, is_recalled: bool) {
        if self
            .recalls
            .last()
            .is_none_or(|(last, _)| *last != self.position)
        {
            self.wanted.remove(&self.position);
            self.recalls.push((self.position, is_recalled));
        }
    }

    /// Takes in the player's move, which has led to `game`. If it is right, returns the reply and a
    /// right answer to that, or no moves at the end of the run.
    pub(crate) fn hear(&mut self, game: &GameState) -> Option<Vec<Turn>> {
        let repertoire = Arc::clone(&self.repertoire);
        let reached = repertoire.find(game);
        let chosen = repertoire
            .choices(self.position)
            .iter()
            .find(|it| Some(it.to) == reached);
        self.note(chosen.is_some());
        self.comment.clone_from(&chosen?.comment);
        let mut replies = repertoire.choices(chosen?.to).iter();
        let Some(reply) = replies.find(|it| self.wanted.contains(&it.to)) else {
            return Some(Vec::new());
        };
        self.position = reply.to;
        Some(vec![reply.turn.clone(), self.choices()[0].turn.clone()])
    }
}
