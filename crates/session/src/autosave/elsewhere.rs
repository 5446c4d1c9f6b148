//! Follows another program that goes on with the game.

use super::{Autosave, read_named, ticks};
use crate::open_game::{first_entry, starts_alike};
use damson_core::Family;
use damson_play::Controller;
use damson_record::{Record, SaveFile};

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
        let Some(theirs) = self.changed_file() else {
            return false;
        };
        let record = same_game(&theirs, controller, family);
        record.is_some_and(|record| self.adopt(theirs, record, controller))
    }

    /// As [`Autosave::catch_up`], but the game goes on in a new file if its own in the library no
    /// longer holds it.
    pub(crate) fn catch_up_or_leave(
        &mut self,
        controller: &mut Controller,
        family: &dyn Family,
    ) -> bool {
        let Some(theirs) = self.changed_file() else {
            return false;
        };
        match same_game(&theirs, controller, family) {
            Some(record) => self.adopt(theirs, record, controller),
            None if self.kept.is_some() => {
                self.start_afresh(controller.view().profile());
                true
            }
            None => false,
        }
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

    /// Follows `record`, takes `theirs` for the watched file, and brings the other file into line with
    /// it. An exercise follows nothing, so this says whether it has.
    fn adopt(&mut self, theirs: SaveFile, record: Record, controller: &mut Controller) -> bool {
        if controller.exercise().is_some() {
            return false;
        }
        controller.follow(record);
        if self.kept.is_some() {
            // If this fails, so does the next save, which says why.
            let _ = self.save_named(&String::from_utf8_lossy(theirs.contents()));
            self.kept = Some(theirs);
        } else {
            let library = self.library(controller.view().profile());
            (self.kept, self.named) = (library.twin(theirs.contents()), Some(theirs));
        }
        self.assume_saved(controller);
        true
    }
}

/// The record in `file`, if that is one sound game from the start of `ours` and nothing else.
fn same_game(file: &SaveFile, ours: &Controller, family: &dyn Family) -> Option<Record> {
    let (entry, is_alone) = first_entry(file.contents(), family);
    let record = entry?.record.ok()?;
    (is_alone && starts_alike(&record, ours)).then_some(record)
}
