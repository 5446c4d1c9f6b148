//! What the line front end's two formats share.

use damson_core::Turn;
use damson_play::{Advice, View};
use damson_session::Session;
use damson_store::{Done, Failure};

/// One format's way of talking to the players.
pub(super) trait Conversation {
    /// Talks until the game ends or the players leave.
    fn converse(&mut self, session: &mut Session) -> Done;

    /// Prints the last lines of the game, if it is finished.
    fn announce(&mut self, view: &View) -> Done;
}

/// Waits for the computer, and returns its move. There is none if it claims a draw, or if
/// another program has changed the game by more than that move.
pub(super) fn computer_turn(session: &mut Session) -> Done<Option<Turn>> {
    let before = session.view().game.node();
    session.wait()?;
    let view = session.view();
    match view.advice.filter(|advice| **advice == Advice::Stuck) {
        Some(stuck) => Err(Failure::Failed(
            stuck.words(view.profile(), |_| String::new()),
        )),
        None if view.tree[view.game.node()].parent != Some(before) => Ok(None),
        None => Ok(view.game.turns().last().cloned()),
    }
}
