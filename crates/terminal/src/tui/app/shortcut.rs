//! Taking back a key that turns out to start a typed line.

use super::{App, Overlay, Shortcut};

impl App {
    /// How things are before `key` acts.
    pub(crate) fn before(&self, key: char, is_word: bool) -> Shortcut {
        Shortcut {
            key,
            cursor: self.cursor,
            evaluation: self.session.scheduler.evaluation,
            // The trainer has stored what a key did, so that stands.
            controller: (is_word && !self.session.is_training())
                .then(|| self.session.controller().clone()),
        }
    }

    /// Undoes all that the key of `shortcut` did.
    pub(crate) fn take_back(&mut self, shortcut: Shortcut) {
        self.session.scheduler.evaluation = shortcut.evaluation;
        if let Some(controller) = shortcut.controller {
            self.session.rewind_to(controller);
        }
        (self.overlay, self.leaves_at, self.message) = (Overlay::None, None, None);
        self.refresh();
        self.put_cursor(shortcut.cursor);
    }
}
