//! What a person does, while another program may be going on with the same game.

use super::Session;
use crate::open_game::OpenGame;
use damson_play::{Action, Edit, NodeId, Refusal};

impl Session {
    /// How often an action is done again because another program's save came first.
    const TRIES: usize = 5;

    /// Does what a person asks.
    ///
    /// # Errors
    ///
    /// If the controller refuses, or another program has changed the position that it was meant
    /// for. Nothing of it is done then.
    pub fn apply(&mut self, action: impl Into<Action>) -> Result<(), Refusal> {
        self.carry_out(&action.into(), |game, action| game.controller.apply(action))
    }

    /// As [`Session::apply`], for a move that is only being looked at and so is not saved.
    ///
    /// # Errors
    ///
    /// As for [`Session::apply`].
    pub fn look_at(&mut self, action: Action) -> Result<(), Refusal> {
        self.carry_out(&action, OpenGame::look_at)
    }

    /// Changes whenever the time or another program has brought something that a player must see.
    pub fn news(&self) -> impl PartialEq + use<> {
        (self.view().progress(), self.follows, self.problem())
    }

    /// Follows another program that has changed the game, and says whether one has.
    pub fn catch_up(&mut self) -> bool {
        let (game, family) = (&mut self.game, &*self.family);
        let is_watching = game.autosave.watched().is_some();
        let look = || (game.autosave).catch_up_or_leave(&mut game.controller, family);
        let has_changed = is_watching && self.factory.context.postpone(look);
        if has_changed {
            self.follows += 1;
            self.settle();
        }
        has_changed
    }

    pub(super) fn carry_out(
        &mut self,
        action: &Action,
        mut deed: impl FnMut(&mut OpenGame, Action) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let (seen, known) = (self.position(), self.follows);
        self.catch_up();
        self.tick();
        for _ in 0..Self::TRIES {
            if self.follows != known && self.position() != seen && !fits_anywhere(action) {
                break;
            }
            deed(&mut self.game, action.clone())?;
            if self.save_unless_overtaken() {
                return Ok(());
            }
        }
        Err(Refusal::Overtaken)
    }

    /// Says whether the last change stands, which it does unless another program's save came first.
    fn save_unless_overtaken(&mut self) -> bool {
        let follows = self.follows;
        self.game.autosave.retry();
        self.settle();
        self.follows == follows
    }

    fn position(&self) -> ((NodeId, bool), NodeId) {
        (self.view().progress(), self.view().shown.node())
    }
}

/// Whether `action` means the same after another program has moved.
fn fits_anywhere(action: &Action) -> bool {
    matches!(
        action,
        Action::Browse(_) | Action::Edit(Edit::Note(..) | Edit::Details(_))
    )
}
