//! Training in the room. The store keeps the game that was on the board, to go back to.

use super::Room;
use crate::bookmark::Bookmark;
use crate::error::{Answer, require};
use damson_play::{NewGame, Seating};
use damson_session::{Course, OpenGame};
use damson_text::message;

impl Room {
    pub(crate) fn train(&mut self, course: Course) -> Answer {
        self.session.train(course)?;
        self.is_fresh = false;
        if let Some(game) = self.stored.current.clone() {
            self.stored.leave(game);
        }
        Ok(())
    }

    /// Goes on from the exercise of this `serial` number, so that a second click skips none.
    pub(crate) fn next_exercise(&mut self, serial: u64) -> Answer {
        require(self.session.is_training(), message!("room-not-training"))?;
        if serial == self.session.serial() {
            self.session.next_exercise();
        }
        Ok(())
    }

    pub(crate) fn stop_training(&mut self) -> Answer {
        require(self.session.is_training(), message!("room-not-training"))?;
        let game = self.game_left()?;
        let is_same = |it: &mut Bookmark| game.path().is_some_and(|path| it.is_kept_in(path));
        self.stored.previous.take_if(is_same);
        self.session.replace(game);
        Ok(())
    }

    /// The game that training replaced, or a new one if there was none.
    fn game_left(&self) -> Answer<OpenGame> {
        let (factory, current) = (&self.session.factory, self.stored.current.as_ref());
        if let Some(game) = current.and_then(|it| it.open(factory).ok()) {
            return Ok(game);
        }
        let start = factory.options.game.open(&factory.context)?;
        Ok(factory.start(NewGame::new(start, Seating::default())))
    }
}
