//! Follows another program that goes on with the game.

use super::{Autosave, read_named, ticks};
use damson_core::{Family, GameState};
use damson_play::Controller;
use damson_record::{Reader, Record, SaveFile};

impl Autosave {
    /// The file that another program's moves would show in, unless it lacks some of ours.
    pub(crate) fn watched(&self) -> Option<&SaveFile> {
        let file = match self.kept {
            Some(_) => self.library_file(),
            None if self.has_failed() => None,
            None => self.named.as_ref(),
        };
        file.filter(|file| !file.contents().is_empty())
    }

    /// Whether the game's file has been deleted.
    pub(crate) fn is_gone(&self) -> bool {
        (self.library_file()).is_some_and(|file| self.data.info(file.path()).is_none())
    }

    /// Brings the game up to its file, and says whether another program had changed that.
    pub(crate) fn catch_up(&mut self, controller: &mut Controller, family: &dyn Family) -> bool {
        let (Some(theirs), None) = (self.changed_file(), controller.exercise()) else {
            return false;
        };
        let Some(record) = same_game(theirs.contents(), controller.view().header.start(), family)
        else {
            return false;
        };
        controller.follow(record);
        self.adopt(theirs, controller);
        true
    }

    /// Has the game go on in a new file, if its own in the library no longer holds it. Says whether
    /// it does. Call it when [`Autosave::catch_up`] has found nothing to follow.
    pub(crate) fn leave_damaged(&mut self, controller: &Controller, family: &dyn Family) -> bool {
        let start = controller.view().header.start();
        let is_damaged = |file: SaveFile| same_game(file.contents(), start, family).is_none();
        let is_left = self.kept.is_some() && self.changed_file().is_some_and(is_damaged);
        if is_left {
            self.start_afresh(start.profile());
        }
        is_left
    }

    fn changed_file(&self) -> Option<SaveFile> {
        let ours = self.watched()?;
        let found = match self.kept {
            Some(_) => self.data.contents(ours.path())?,
            None => read_named(ours)?,
        };
        let is_changed = !ticks::are_alike(&found, ours.contents());
        is_changed.then(|| SaveFile::holding(ours.path(), found))
    }

    /// Takes `theirs` for the watched file, and brings the other one into line with it.
    fn adopt(&mut self, theirs: SaveFile, controller: &Controller) {
        if self.kept.is_some() {
            // If this fails, so does the next save, which says why.
            let _ = self.save_named(&String::from_utf8_lossy(theirs.contents()));
            self.kept = Some(theirs);
        } else {
            let library = self.library(controller.view().profile());
            (self.kept, self.named) = (library.twin(theirs.contents()), Some(theirs));
        }
        self.assume_saved(controller);
    }
}

/// The record in `bytes`, if that is one sound game from `start` and nothing else.
fn same_game(bytes: &[u8], start: &GameState, family: &dyn Family) -> Option<Record> {
    let mut reader = Reader::new(bytes, family);
    let record = reader.next()?.ok()?.record.ok()?;
    let is_alone = reader.next().is_none() && !reader.has_skipped_text();
    let is_alike =
        record.start().profile() == start.profile() && record.start().key() == start.key();
    (is_alone && is_alike).then_some(record)
}
