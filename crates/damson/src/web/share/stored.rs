//! The file of a shared game. docs/sharing.md has the format.

use super::guest_list::GuestList;
use damson_host::game_id::GameId;
use serde::{Deserialize, Serialize};

/// All that a restart needs. The record is in here while the game goes on, and not in the library,
/// where it could be analysed.
#[derive(Clone, Deserialize, Serialize)]
pub(super) struct Stored {
    pub(super) game: String,
    pub(super) record: String,
    pub(super) guests: GuestList,
    /// Whoever has taken each seat since the game ended, for its rematch.
    #[serde(default)]
    pub(super) newcomers: [Option<String>; 2],
    /// The number of rematches so far.
    pub(super) round: u32,
    /// Each side's wins in the games before, and the draws.
    pub(super) series: [u32; 3],
    /// The game's name in the library, once it has ended.
    pub(super) filed: Option<GameId>,
}
