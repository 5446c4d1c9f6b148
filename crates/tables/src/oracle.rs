//! What the solver asks of a game's tables.

use crate::Census;
use crate::value::Value;
use damson_core::{Game, Side};

/// What is known of a position without a search.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Known {
    Nothing,
    /// This side has no forced win.
    NoWinFor(Side),
    Exactly(Value),
}

/// The cost of a table that is still to come.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cost {
    /// In about the time that it takes to work out one position.
    pub(crate) work: u64,
    pub(crate) bytes: u64,
}

/// The tables that can help with one position, which are brought in one by one.
pub(crate) trait Oracle<G: Game>: Sized {
    fn know(&self, position: &G::Position, clock: G::Clock) -> Known;

    /// A hash of all that the value of `position` at `clock` depends on.
    fn key(&self, position: &G::Position, clock: G::Clock) -> u64;

    /// What `chosen` gains in pieces, or `None` if it removes none.
    fn gain(&self, position: &G::Position, chosen: G::Move) -> Option<i32>;

    /// How many pieces `side` has.
    fn pieces(&self, position: &G::Position, side: Side) -> u32;

    /// The cost of each table that is still to come, the next first.
    fn costs(&self) -> Vec<Cost>;

    /// Whether the last of the tables holds the position itself.
    fn reaches_root(&self) -> bool;

    /// Brings in the next table, unless it is stopped first.
    fn grow(&mut self);

    /// The plies below which every distance that [`Oracle::know`] has given was the real one.
    fn trusted_plies(&self) -> usize {
        usize::MAX
    }

    /// The quickest win against the longest defence, for a position of the tables whose distance
    /// is in doubt, if it can be found in `bytes` of memory.
    fn real_line(
        &self,
        _position: &G::Position,
        _clock: G::Clock,
        _bytes: u64,
    ) -> Option<Vec<G::Move>> {
        None
    }

    /// The results in the tables so far.
    fn census(&self) -> Census;
}
