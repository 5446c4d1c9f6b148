//! What a thread keeps from one search to the next.

use super::eval_cache::EvalCache;
use super::order::HistoryTable;

/// What one thread has learned of a game. The next move's search meets mostly the same positions
/// and moves, so it starts from this.
#[derive(Default)]
pub(crate) struct Experience {
    pub(super) history: HistoryTable,
    pub(super) evaluations: EvalCache,
}
