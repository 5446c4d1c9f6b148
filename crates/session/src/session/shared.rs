//! A session whose players are apart. Its policy is stricter than that of a private game:
//!
//! - Each acts as a [`Viewer`], whose seat says what needs consent and keeps the engine out of play.
//! - It is saved to a [`PrivateFile`], and follows no other program.
//! - Its time can be held, and its host says when it has the engine.
//! - It waits for no other game's disk, so it leaves earlier games' failed saves to the host's own
//!   session, and does not put off a signal.

use super::{Services, Session};
use crate::autosave::{PrivateFile, PrivateRecord};
use crate::game_factory::GameFactory;
use crate::open_game::OpenGame;
use crate::picture::NoPicture;
use crate::scheduler::Runner;
use damson_play::{Action, Controller, LiveGame, Refusal, Viewer};
use damson_store::Done;

impl Session {
    /// Begins one for the game of `controller`, whose `file` holds what is `stored`. Its time is held.
    pub fn shared(
        controller: Controller,
        (file, stored): (PrivateFile, PrivateRecord),
        factory: GameFactory,
        runner: Box<dyn Runner>,
    ) -> Self {
        let mut game = OpenGame::new(&factory.context.data, controller);
        game.autosave.make_private(file, stored, &game.controller);
        let services = Services {
            runner,
            picture: Box::new(NoPicture),
            is_interactive: false,
        };
        let mut session = Self::new(game, factory, services);
        session.timer.hold(true);
        session.settle();
        session
    }

    /// Does what `viewer` asks, as far as their seat allows.
    ///
    /// # Errors
    ///
    /// If the game refuses. Nothing of it is done then.
    pub fn apply_as(&mut self, viewer: &mut Viewer, action: &Action) -> Result<(), Refusal> {
        self.carry_out(action, |game, it| game.controller.apply_as(viewer, it))
    }

    /// Makes a `change` that is no [`Action`], such as one to the seats.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut LiveGame) -> T) -> T {
        self.tick();
        let answer = change(&mut self.game.controller);
        self.settle();
        answer
    }

    /// Makes `change`, and saves the game to `file` now and from now on.
    pub fn keep_in(&mut self, file: PrivateFile, change: impl FnOnce(&mut LiveGame)) {
        self.tick();
        change(&mut self.game.controller);
        self.game.autosave.move_private(file);
        self.settle();
    }

    /// Has the game's time stand still, or go on.
    pub fn hold_time(&mut self, is_held: bool) {
        self.timer.hold(is_held);
        self.tick();
    }

    /// Whether it stands still.
    pub fn is_time_held(&self) -> bool {
        self.timer.is_held()
    }

    /// Starts the work that the game wants of the engine, which it does at no other time.
    pub fn admit_to_engine(&mut self) {
        self.scheduler.start(&self.game.controller);
    }

    /// Puts whatever has been played in the library, though the game may not be over.
    ///
    /// # Errors
    ///
    /// If it cannot be written there.
    pub fn file_in_library(&mut self) -> Done {
        self.game.autosave.file_private(&mut self.game.controller)
    }

    /// Gives up any save that has failed, since the game's file has been deleted.
    pub fn abandon(&mut self) {
        self.game.autosave.abandon();
    }

    pub(super) fn is_shared(&self) -> bool {
        self.game.autosave.private.is_some()
    }
}
