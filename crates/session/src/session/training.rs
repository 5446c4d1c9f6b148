//! A session whose games are exercises. Any other game on the board ends the training.

use super::Session;
use crate::open_game::OpenGame;
use crate::training::{Course, Trainer, Training};
use damson_core::Notation;
use damson_store::{Done, Failure};
use damson_text::message;
use std::num::NonZeroUsize;

impl Session {
    /// Puts the first exercise of `course` on the board, and returns the game that was there.
    ///
    /// # Errors
    ///
    /// If the course has none. Nothing has changed then.
    pub fn train(&mut self, course: Course) -> Done<OpenGame> {
        let mut trainer = Trainer::new(course, self.context(), self.factory.options.seed);
        let first = trainer.first().map_err(Failure::failed)?;
        self.flush();
        self.trainer = Some(trainer);
        Ok(self.put(first))
    }

    /// Goes on to the next exercise. If there is none, [`Training::farewell`] says why.
    pub fn next_exercise(&mut self) {
        if let Some(game) = self.trainer.as_mut().and_then(Trainer::next) {
            self.put(game);
        }
    }

    /// Goes to the first problem from record `number` on, in the file that is being trained.
    ///
    /// # Errors
    ///
    /// If no file is, or it has no such problem. Nothing has changed then.
    pub fn go_to_problem(&mut self, number: NonZeroUsize) -> Done {
        let trainer = self.trainer.as_mut().ok_or(message!("problems-not-open"));
        let game = trainer.and_then(|it| it.go_to(number));
        self.put(game.map_err(Failure::failed)?);
        Ok(())
    }

    /// How the training stands, with moves in `notation`, if there is any.
    pub fn training(&self, notation: Notation) -> Option<Training> {
        Some(self.trainer.as_ref()?.report(self.controller(), notation))
    }

    /// Whether the game on the board was set by the trainer.
    pub fn is_training(&self) -> bool {
        self.trainer.is_some()
    }

    pub(super) fn follow_trainer(&mut self) {
        let controller = &self.game.controller;
        if let Some(game) = self.trainer.as_mut().and_then(|it| it.follow(controller)) {
            self.put(game);
        }
    }
}
