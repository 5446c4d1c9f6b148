//! Keeps one game's files up with it.

mod ticks;

use crate::data_folder::DataFolder;
use crate::library::Library;
use crate::snapshots::Snapshots;
use damson_core::Profile;
use damson_play::{Controller, NodeId, Revision};
use damson_record::{Record, SaveError, SaveFile};

/// The files of one game. None is ever written over another program's change: the game goes on in
/// a new file of the library instead.
pub struct Autosave {
    data: DataFolder,
    /// Its file in the library.
    pub(crate) kept: Option<SaveFile>,
    /// The file of `--save` or `--resume`.
    pub named: Option<SaveFile>,
    snapshots: Snapshots,
    /// The game as it was last saved, or failed to be.
    saved: Option<Revision>,
    /// Whether that save failed in the library.
    is_library_behind: bool,
    /// Where the game itself stood at the last save, and whether it was over.
    played: Option<(NodeId, bool)>,
    /// Why the last save failed.
    problem: Option<String>,
    /// What has had to be done about another program's change.
    clash: Option<String>,
    /// Whether the file that the user named has been given up.
    has_lost_named: bool,
}

impl Autosave {
    pub(crate) fn new(data: &DataFolder) -> Self {
        Self {
            data: data.clone(),
            kept: None,
            named: None,
            snapshots: Snapshots::default(),
            saved: None,
            is_library_behind: false,
            played: None,
            problem: None,
            clash: None,
            has_lost_named: false,
        }
    }

    /// Takes it that the files hold the game as it is now.
    pub(crate) fn assume_saved(&mut self, controller: &Controller) {
        (self.saved, self.played) = (
            Some(controller.revision()),
            Some(controller.view().progress()),
        );
    }

    /// Saves to `file` too from now on.
    pub(crate) fn follow(&mut self, file: SaveFile) {
        (self.named, self.saved) = (Some(file), None);
    }

    /// Writes to a file that the user has just named. One that holds something else is an error,
    /// since nothing would be saved.
    pub(crate) fn claim(&mut self, controller: &Controller) -> Result<(), SaveError> {
        let named = self.named.as_mut().filter(|_| self.saved.is_none());
        match named.map(|file| file.save(&controller.record())) {
            Some(Err(taken @ SaveError::Occupied(_))) => Err(taken),
            Some(_) | None => Ok(()),
        }
    }

    /// Has the game join the library at the next save, if it is changed and not there yet.
    pub fn join_library(&mut self, controller: &Controller) {
        if self.kept.is_none() && controller.is_changed() {
            self.start_afresh(controller.view().profile());
        }
    }

    /// Saves the game if it has changed.
    pub fn keep(&mut self, controller: &Controller) {
        let (revision, profile) = (controller.revision(), controller.view().profile());
        if self.saved.as_ref() == Some(&revision) || self.kept.is_none() && self.named.is_none() {
            return;
        }
        let text = controller.record().to_string();
        let kept = self.keep_in_order(&text, controller);
        (self.saved, self.is_library_behind) = (Some(revision), kept.is_err());
        let saved = self.keep_named(&text, profile).and(kept);
        self.problem = saved
            .err()
            .map(|fault| format!("Not saved: {fault}. The game goes on."));
    }

    /// Has the next [`Autosave::keep`] try a failed save again.
    pub(crate) fn retry(&mut self) {
        self.saved.take_if(|_| self.problem.is_some());
    }

    /// Has the next save make a new file in the library.
    pub(crate) fn start_afresh(&mut self, profile: &Profile) {
        (self.kept, self.saved) = (self.fresh_file(profile), None);
    }

    fn fresh_file(&self, profile: &Profile) -> Option<SaveFile> {
        Library::of(&self.data, &profile.game).fresh_file(profile)
    }

    fn keep_in_library(&mut self, text: &str, profile: &Profile) -> Result<(), SaveError> {
        let Some(file) = &mut self.kept else {
            return Ok(());
        };
        let read = |file: &SaveFile| self.data.contents(file.path());
        match ticks::save_over(file, read, |file| self.data.save(file, text.as_bytes())) {
            Err(SaveError::Changed(_) | SaveError::Occupied(_)) => {
                self.fork(text, profile, "Another program has changed this game")
            }
            saved => saved,
        }
    }

    /// The library goes by when games were last played, which a note or a review does not change.
    fn keep_in_order(&mut self, text: &str, controller: &Controller) -> Result<(), SaveError> {
        let progress = Some(controller.view().progress());
        let is_played = std::mem::replace(&mut self.played, progress) != progress;
        let path = self.kept.as_ref().map(|file| file.path().to_owned());
        let before = path
            .as_ref()
            .and_then(|path| Some(self.data.info(path)?.modified));
        self.keep_in_library(text, controller.view().profile())?;
        if let (Some(path), Some(before), false) = (path, before, is_played || self.clash.is_some())
        {
            self.data.backdate(&path, before);
        }
        Ok(())
    }

    fn keep_named(&mut self, text: &str, profile: &Profile) -> Result<(), SaveError> {
        let read = |file: &SaveFile| Some(SaveFile::open(file.path()).ok()?.contents().to_vec());
        let save = |file| ticks::save_over(file, read, |file| file.save_bytes(text.as_bytes()));
        match self.named.as_mut().map(save) {
            Some(Err(clash @ (SaveError::Changed(_) | SaveError::Occupied(_)))) => {
                (self.named, self.has_lost_named) = (None, true);
                self.fork(text, profile, &clash.to_string())
            }
            saved => saved.unwrap_or(Ok(())),
        }
    }

    /// Goes on in a file of the library that is this program's alone.
    fn fork(&mut self, text: &str, profile: &Profile, cause: &str) -> Result<(), SaveError> {
        self.kept.take_if(|file| file.contents() != text.as_bytes());
        self.kept = (self.kept.take()).or_else(|| self.fresh_file(profile));
        let Some(file) = &mut self.kept else {
            self.clash = Some(format!(
                "{cause}. There is no data folder to keep this game in."
            ));
            return Ok(());
        };
        self.clash = Some(format!(
            "{cause}. Your moves are kept in {}.",
            file.path().display()
        ));
        let saved = self.data.save(file, text.as_bytes());
        saved.inspect_err(|_| self.is_library_behind = true)
    }

    /// See [`Snapshots::save`].
    pub(crate) fn snapshot(
        &mut self,
        record: &Record,
        typed: &str,
        overwrite: bool,
    ) -> Result<String, String> {
        self.snapshots
            .save(record, typed, overwrite, self.named.as_mut())
    }

    /// What is wrong with the files now.
    pub fn problem(&self) -> Option<&str> {
        self.problem.as_deref().or(self.clash.as_deref())
    }

    /// Whether a file that should have the latest moves lacks them.
    pub(crate) fn is_behind(&self) -> bool {
        self.problem.is_some() || self.has_lost_named
    }

    /// The game's file in the library, if that holds it as it stands.
    pub fn library_file(&self) -> Option<&SaveFile> {
        self.kept.as_ref().filter(|_| !self.is_library_behind)
    }

    /// Whether another program has gone on with the game, and nothing would be lost by following it.
    pub(crate) fn is_overtaken(&self) -> bool {
        (self.library_file()).is_some_and(|ours| self.is_as_left(ours) == Some(false))
    }

    /// Whether no other program has changed or deleted the game.
    pub(crate) fn is_undisturbed(&self) -> bool {
        (self.library_file()).is_none_or(|ours| self.is_as_left(ours) == Some(true))
    }

    /// Whether the file of `ours` still holds that game, unless it is gone.
    fn is_as_left(&self, ours: &SaveFile) -> Option<bool> {
        let found = self.data.contents(ours.path())?;
        Some(ticks::are_alike(&found, ours.contents()))
    }
}
