//! Putting a game that is only being looked at into the library.

use super::Session;
use crate::open_game::OpenGame;
use damson_store::{Done, Failure};
use damson_text::message;

impl Session {
    /// Whether the board has someone else's game or position, which the library lacks.
    pub fn may_keep(&self) -> bool {
        self.is_study() && self.game.path().is_none()
    }

    /// Whether the board has someone else's game or position.
    pub(super) fn is_study(&self) -> bool {
        let view = self.view();
        let is_bare = self.controller().is_blank() && view.header.start().custom_start().is_none();
        let is_unplayed = view.studied.covers(view.game.turns().len());
        let is_private = !self.is_shared() && !self.is_training();
        is_private && is_unplayed && !is_bare
    }

    /// Has the game on the board join the library as it stands, unless it is there already.
    ///
    /// # Errors
    ///
    /// If there is [nothing to keep](Session::may_keep), or no data folder.
    pub fn keep_game(&mut self) -> Done {
        if self.game.path().is_some() {
            return Ok(());
        }
        if !self.may_keep() {
            return Err(Failure::failed(message!("keep-nothing")));
        }
        // It may have been imported since it was opened.
        let record = self.controller().record();
        let known = OpenGame::recognised(&self.context().data, record, &*self.family);
        match known.path() {
            Some(_) => _ = self.replace(known.analysed()),
            None => self
                .game
                .autosave
                .join_unplayed(&mut self.game.controller)?,
        }
        self.settle();
        Ok(())
    }
}
