//! The end of a session: the last save, the picture, and where the game is to be found.

use super::Session;
use damson_record::SaveFile;
use damson_store::{Done, Failure, Library};
use damson_text::{Message, message};
use std::io::IsTerminal;

impl Session {
    /// Draws the picture and reports on the files. If `chatty`, a person also hears what went well.
    ///
    /// # Errors
    ///
    /// If the picture or a record could not be written, which has been told.
    pub fn close(&mut self, chatty: bool) -> Done {
        self.flush();
        self.save_study();
        self.warn();
        let drawn = self.picture.draw();
        let drawn = drawn.inspect_err(|failure| self.context().report(failure));
        if chatty && std::io::stderr().is_terminal() {
            let picture = self.picture.drawn().and_then(Result::ok);
            let picture = picture.map(|file| message!("closing-picture", file));
            let news = picture.into_iter().chain(self.whereabouts());
            news.for_each(|line| self.context().notice(line));
        }
        let is_saved =
            !self.game.autosave.is_behind() && self.context().data.backlog.records().is_none();
        (drawn.is_ok() && is_saved)
            .then_some(())
            .ok_or(Failure::Reported)
    }

    /// If no game has been played for the file of `--save`, it gets the one that has been changed.
    fn save_study(&mut self) {
        if let Some(path) = self.factory.options.save.take()
            && self.controller().is_changed()
        {
            self.game.autosave.follow(SaveFile::new(path));
            self.settle();
        }
    }

    /// Where the game is kept, and how to get back to it.
    fn whereabouts(&self) -> Option<Message> {
        let (path, view) = (self.game.autosave.library_file()?.path(), self.view());
        let places = Library::of(&self.context().data, &view.profile().game).places();
        let option = match places.iter().position(|(_, game)| game == path)? {
            0 if !places[0].0.is_study => String::new(),
            earlier => format!(" --game {}", earlier + 1),
        };
        let program = self.context().program_of(&view.profile().game);
        let is_over = view.outcome.is_some();
        Some(message!("closing-kept", path, is_over, program, option))
    }
}
