//! Keeps a game's record on disk.

use crate::archive::Archive;
use crate::referee::Referee;
use damson_record::{Record, SaveError, SaveFile};
use std::path::Path;

/// A file that follows the game.
struct Follower {
    file: SaveFile,
    /// Why the last save failed, if it did.
    fault: Option<String>,
}

/// The record of a game in progress, and the files that it goes to.
pub(crate) struct Keeper {
    /// The tags and notes that every save carries on.
    base: Record,
    /// The file that the user named.
    named: Option<Follower>,
    /// The copy in the user's data folder.
    archived: Option<Follower>,
    /// The files of the word `save`, which may be saved to again.
    snapshots: Vec<SaveFile>,
}

impl Keeper {
    /// A keeper with no files yet.
    pub(crate) fn new(base: Record) -> Self {
        Self {
            base,
            named: None,
            archived: None,
            snapshots: Vec::new(),
        }
    }

    /// Keeps `file` up to date from now on.
    pub(crate) fn follow(&mut self, file: SaveFile) {
        self.named = Some(Follower { file, fault: None });
    }

    /// Keeps a copy in the user's data folder: in `file`, or else in a new one.
    pub(crate) fn archive(&mut self, file: Option<SaveFile>) {
        let profile = self.base.start().profile();
        let fresh = || {
            Some(SaveFile::new(
                Archive::of(&profile.game)?.fresh_path(profile),
            ))
        };
        self.archived = file
            .or_else(fresh)
            .map(|file| Follower { file, fault: None });
    }

    /// The game as it stands.
    pub(crate) fn record(&self, referee: &Referee) -> Record {
        self.base.with_play(referee.turns(), referee.outcome())
    }

    /// Saves to the files that follow the game, and returns each fault that is news.
    pub(crate) fn keep(&mut self, referee: &Referee) -> Vec<SaveError> {
        if self.named.is_none() && self.archived.is_none() {
            return Vec::new();
        }
        let record = self.record(referee);
        // A game that nobody has moved in must not become the last game.
        let is_begun = !referee.turns().is_empty() || self.is_archived();
        let archived = self.archived.as_mut().filter(|_| is_begun);
        if let Some(folder) = archived.as_ref().and_then(|copy| copy.file.path().parent()) {
            // If this fails, so does the save, which says why.
            let _ = std::fs::create_dir_all(folder);
        }
        let followers = self.named.iter_mut().chain(archived);
        followers
            .filter_map(|follower| follower.save(&record))
            .collect()
    }

    /// Saves the game once, to `path`. Another game's file is replaced only if `overwrite`.
    pub(crate) fn snapshot(
        &mut self,
        referee: &Referee,
        path: &Path,
        overwrite: bool,
    ) -> Result<(), SaveError> {
        let record = self.record(referee);
        let followers = self.named.iter_mut().map(|follower| &mut follower.file);
        let mut fresh = SaveFile::new(path);
        let known = followers
            .chain(&mut self.snapshots)
            .find(|file| file.is_at(path));
        let (is_new, file) = (known.is_none(), known.unwrap_or(&mut fresh));
        if overwrite {
            file.allow_overwrite();
        }
        file.save(&record)?;
        self.snapshots.extend(is_new.then_some(fresh));
        Ok(())
    }

    /// The file that the user last named.
    pub(crate) fn last_file(&self) -> Option<&Path> {
        let named = self.named.as_ref().map(|follower| &follower.file);
        self.snapshots.last().or(named).map(SaveFile::path)
    }

    /// Whether `--resume` alone will find the game as it stands.
    pub(crate) fn is_archived(&self) -> bool {
        let is_whole = |copy: &Follower| copy.fault.is_none() && copy.file.path().exists();
        self.archived.as_ref().is_some_and(is_whole)
    }

    /// Whether the file that the user named lacks the latest moves.
    pub(crate) fn is_behind(&self) -> bool {
        self.named
            .as_ref()
            .is_some_and(|named| named.fault.is_some())
    }
}

impl Follower {
    /// Returns the fault, unless the last save failed in the same way.
    fn save(&mut self, record: &Record) -> Option<SaveError> {
        let error = self.file.save(record).err();
        let before = std::mem::replace(&mut self.fault, error.as_ref().map(SaveError::to_string));
        error.filter(|_| before != self.fault)
    }
}
