//! A game that an index has found.

use crate::format::Block;
use crate::walk::Walk;
use damson_core::Path;
use damson_record::Record;

/// A position of a game. It belongs to the index that found it, and sorts as the games do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Hit {
    pub(crate) volume: usize,
    pub(crate) game: usize,
    /// The number of moves after which the game first has the position.
    pub plies: usize,
    /// The position's key, if only a variation has it.
    pub(crate) aside: Option<u64>,
}

impl Hit {
    /// The moves that lead to the position in `record`, which is its game or a copy with other notes.
    /// There are none if the copy has lost the variation.
    pub fn route_in(&self, record: &Record) -> Vec<Path> {
        let Some(key) = self.aside else {
            let plies = record.line.plies.iter().take(self.plies);
            return plies.map(|ply| ply.path.clone()).collect();
        };
        let mut route = None;
        Walk::through(record, &mut |visit| {
            if visit.key == key && route.is_none() {
                route = Some(visit.route.iter().map(|ply| ply.path.clone()).collect());
            }
        });
        route.unwrap_or_default()
    }

    pub(crate) fn is_same_game(&self, other: &Self) -> bool {
        (self.volume, self.game) == (other.volume, other.game)
    }

    pub(crate) fn is_same_batch(&self, other: &Self) -> bool {
        self.volume == other.volume && self.game / Block::BATCH == other.game / Block::BATCH
    }
}
