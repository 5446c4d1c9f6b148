//! Taking back a key that turns out to start a typed line.

use super::{App, Overlay, Shortcut};

impl App {
    /// How things are before `key` acts.
    pub(crate) fn before(&self, key: char, is_word: bool) -> Shortcut {
        Shortcut {
            key,
            cursor: self.cursor,
            evaluation: self.session.scheduler.evaluation,
            controller: is_word.then(|| self.session.controller().clone()),
        }
    }

    /// Undoes all that the key of `shortcut` did.
    pub(crate) fn take_back(&mut self, shortcut: Shortcut) {
        self.session.scheduler.evaluation = shortcut.evaluation;
        shortcut
            .controller
            .into_iter()
            .for_each(|it| self.session.rewind_to(it));
        (self.overlay, self.leaves_at, self.message) = (Overlay::None, None, None);
        self.refresh();
        self.put_cursor(shortcut.cursor);
    }
}
