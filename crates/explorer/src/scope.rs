//! What the explorer counts.

use crate::PlayerFilter;

/// The default is the main line of every game.
#[derive(Clone, Debug, Default)]
pub struct Scope {
    /// Whose games count.
    pub players: PlayerFilter,
    /// Whether their variations count too. Those have no result.
    pub has_variations: bool,
}
