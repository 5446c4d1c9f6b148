//! The record files that follow a game in the browser.

use crate::archive::Archive;
use damson_core::Profile;
use damson_record::{Record, SaveError, SaveFile};

/// Where one game's record goes, besides the server's own store.
#[derive(Default)]
pub(super) struct Files {
    /// The file of `--save` or `--resume`.
    pub(super) named: Option<SaveFile>,
    /// The copy in the user's data folder, which `--resume` alone finds.
    pub(super) archived: Option<SaveFile>,
}

impl Files {
    /// Starts a copy in the user's data folder, unless there is one.
    pub(super) fn archive(&mut self, profile: &Profile) {
        let fresh = || {
            let path = Archive::of(&profile.game)?.fresh_path(profile);
            // If this fails, so does the save, which says why.
            let _ = std::fs::create_dir_all(path.parent()?);
            Some(SaveFile::new(path))
        };
        self.archived = self.archived.take().or_else(fresh);
    }

    /// Saves to both files, and returns the first fault.
    pub(super) fn save(&mut self, record: &Record) -> Result<(), SaveError> {
        let named = self.named.as_mut().map_or(Ok(()), |file| file.save(record));
        match self.archived.as_mut().map(|file| file.save(record)) {
            Some(Err(error @ SaveError::Io(..))) => named.and(Err(error)),
            // The game has gone on elsewhere, so the next move here starts another copy.
            Some(Err(_)) => {
                self.archived = None;
                named
            }
            _ => named,
        }
    }
}
