//! The file of a shared game. docs/reference/sharing.md has the format.

use super::guest_list::GuestList;
use super::round::StoredRound;
use serde::{Deserialize, Serialize};

/// All that a restart needs, but for the earlier rounds. The record is in here while the game goes
/// on, and not in the library, where it could be analysed.
#[derive(Deserialize, Serialize)]
pub(super) struct Stored {
    #[serde(flatten)]
    pub(super) sitting: Sitting,
    #[serde(flatten)]
    pub(super) round: StoredRound,
}

/// What outlasts a rematch.
#[derive(Clone, Deserialize, Serialize)]
pub(super) struct Sitting {
    pub(super) game: String,
    pub(super) guests: GuestList,
    /// Whoever has taken each seat since the game ended, for its rematch.
    #[serde(default)]
    pub(super) newcomers: [Option<String>; 2],
    /// The number of rematches so far.
    pub(super) round: u32,
    /// Each side's wins in the games before, and the draws.
    pub(super) series: [u32; 3],
}
