//! Opens a game of a list that the page has.

use crate::error::{Answer, require};
use crate::handlers::Call;
use crate::response::Response;
use damson_explorer::{Hit, Index};
use damson_session::Games;
use damson_text::message;

/// Puts the game of `hit` on the board, if there still is one and it has the `details` that the
/// page was given.
pub(super) fn open_listed(
    call: &Call,
    games: &Games,
    index: &mut Index,
    hit: Option<Hit>,
    details: &str,
) -> Answer<Response> {
    let changed = message!("explorer-list-changed");
    let hit = hit.ok_or(changed.clone())?;
    let own = call.asked.language.say(index.cards(&[hit])?[0].1.details());
    require(own == details, changed)?;
    let opened = games.open(&call.context().data, index, hit)?;
    call.change(|room| room.admit(opened))
}
