//! The times that a front end shows.

use super::View;
use crate::clock::Clock;
use crate::stamp::Stamp;
use crate::tree::NodeId;
use damson_core::{Outcome, Side};
use std::time::Duration;

impl View<'_> {
    /// The plies after which a time says nothing of the position. It also bounds the search for one.
    const OLDEST_STAMP: usize = 100;

    /// Each side's time, by [`Side::index`], as far as it is known. In a game that is played here
    /// that is its clock, wherever the board is. In one that is studied it goes with the position.
    pub fn times(&self) -> [Option<Duration>; 2] {
        let is_shown = |clock: &Clock| match self.outcome {
            Some(_) if !clock.was_live && !self.is_live() => false,
            Some(_) => self.flagged().is_none_or(|it| clock.left(it).is_zero()),
            None => !clock.is_held,
        };
        let base = self.clock.map(|clock| clock.control().base());
        match self.clock.filter(is_shown) {
            Some(clock) => clock.left.map(Some),
            None => self.stamp_at(self.shown.node()).or(Stamp([base; 2])).0,
        }
    }

    /// What the move of `id` left its player with, if the record says.
    pub fn time_after(&self, id: NodeId) -> Option<Duration> {
        self.stamp(id).0[self.mover(id).index()]
    }

    fn flagged(&self) -> Option<Side> {
        let outcome = self.outcome.as_ref()?;
        let loser = outcome.winner?.opponent();
        (*outcome == Outcome::forfeit(loser)).then_some(loser)
    }

    /// The latest times that are written on the way to `id`.
    pub(crate) fn stamp_at(&self, id: NodeId) -> Stamp {
        let mut known = Stamp::default();
        for earlier in self.tree.backward(id).take(Self::OLDEST_STAMP) {
            known = known.or(self.stamp(earlier));
            if known.is_whole() {
                break;
            }
        }
        if id == self.game.node()
            && let Some(side) = self.flagged()
        {
            known.0[side.index()] = (!known.is_empty()).then_some(Duration::ZERO);
        }
        known
    }

    fn stamp(&self, id: NodeId) -> Stamp {
        let commands = self.tree[id].notes.stamps();
        if commands.is_empty() {
            return Stamp::default();
        }
        Stamp::read(&commands, self.mover(id), self.profile())
    }

    fn mover(&self, id: NodeId) -> Side {
        let first = self.header.start().side_to_move();
        match self.tree[id].depth % Side::BOTH.len() {
            0 => first.opponent(),
            _ => first,
        }
    }
}
