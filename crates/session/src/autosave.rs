//! Keeps one game's files up with it.

mod elsewhere;
mod pending;
mod private;
mod ticks;

use crate::snapshots::Snapshots;
use damson_core::{Family, Profile};
use damson_play::{Controller, NodeId, Revision, Series, Studied};
use damson_record::{SaveError, SaveFile};
use damson_store::{Challenge, DataFolder, Done, Failure, Library, Owner, Place, Unsaved};
use damson_text::{Message, Worded, message};
use private::Private;
pub use private::{PrivateFile, PrivateRecord};
use std::time::SystemTime;

/// The files of one game. None is ever written over another program's change: the game follows that
/// change or, if that would lose something, goes on in a new file of the library.
pub struct Autosave {
    data: DataFolder,
    /// Its file in the library.
    pub kept: Option<SaveFile>,
    /// The file of `--save` or `--resume`.
    pub named: Option<SaveFile>,
    /// The file of a shared game, which has neither of those.
    pub(crate) private: Option<Private>,
    /// The files that it has been saved to by hand.
    pub(crate) snapshots: Snapshots,
    /// The game as it was last saved, or failed to be.
    saved: Option<Revision>,
    /// Whether that save failed in the library.
    is_library_behind: bool,
    /// Where the game itself stood when it got its place in the library, and whether it was over.
    played: Option<(NodeId, bool)>,
    /// Why the last save failed.
    problem: Option<Message>,
    /// What has had to be done about another program's change.
    clash: Option<Message>,
    /// Whether the file that the user named has been given up.
    has_lost_named: bool,
    owner: Owner,
}

impl Autosave {
    pub(crate) fn new(data: &DataFolder) -> Self {
        Self {
            data: data.clone(),
            kept: None,
            named: None,
            private: None,
            snapshots: Snapshots::default(),
            saved: None,
            is_library_behind: false,
            played: None,
            problem: None,
            clash: None,
            has_lost_named: false,
            owner: Owner::default(),
        }
    }

    /// Takes it that the files hold the game as it is now.
    pub(crate) fn assume_saved(&mut self, controller: &Controller) {
        self.saved = Some(controller.revision());
        self.played = Some(controller.view().progress());
    }

    /// Takes it that the library's `file` lacks the game as it is now, as a save has failed.
    pub(crate) fn assume_behind(&mut self, file: SaveFile, controller: &Controller) {
        (self.kept, self.is_library_behind) = (Some(file), true);
        (self.saved, self.played) = (None, Some(controller.view().progress()));
    }

    /// Saves to `file` too from now on.
    pub fn follow(&mut self, file: SaveFile) {
        (self.named, self.saved) = (Some(file), None);
    }

    /// Writes to a file that the user has just named. One that holds something else is an error,
    /// since nothing would be saved.
    pub(crate) fn claim(&mut self, controller: &Controller) -> Done {
        let (Some(file), None) = (&mut self.named, &self.saved) else {
            return Ok(());
        };
        match file.save(&controller.record()) {
            Err(taken @ SaveError::Occupied(_)) => {
                Err(Failure::failed(message!("save-claimed", taken)))
            }
            Err(_) | Ok(()) => Ok(()),
        }
    }

    /// Has the game join the library at the next save, if it is changed and not there yet.
    pub fn join_library(&mut self, controller: &Controller) {
        if self.kept.is_none() && controller.is_changed() {
            self.start_afresh(controller.view().profile());
        }
    }

    /// Has it join though it is unchanged, as a game of which the user has played nothing.
    pub(crate) fn join_unplayed(&mut self, controller: &mut Controller) -> Done {
        self.start_afresh(controller.view().profile());
        self.kept.as_ref().ok_or_else(Library::homeless)?;
        controller.set_tag(Studied::TAG, Studied::ALL_WORD);
        Ok(())
    }

    /// Has the game count as last played at `time`, until its next move.
    pub fn place_at(&mut self, time: SystemTime, controller: &mut Controller) {
        controller.set_tag(Place::TAG, &Place::write_time(time.into()));
        self.played = Some(controller.view().progress());
    }

    /// Saves the game if it has changed, in a new file if another program has changed it too.
    pub fn keep(&mut self, controller: &mut Controller) {
        if let Some(text) = self.text_due(controller) {
            let first = self.save_first(&text);
            self.save_rest(first, text, controller);
        }
    }

    /// As [`Autosave::keep`], but if another program got in first, the game follows that one and
    /// loses its last change. Says whether it has.
    pub(crate) fn keep_or_follow(
        &mut self,
        controller: &mut Controller,
        family: &dyn Family,
    ) -> bool {
        let Some(text) = self.text_due(controller) else {
            return false;
        };
        let first = self.save_first(&text);
        if matches!(first, Err(SaveError::Changed(_))) && self.catch_up(controller, family) {
            return true;
        }
        self.save_rest(first, text, controller);
        false
    }

    /// Has the next [`Autosave::keep`] try a failed save again.
    pub(crate) fn retry(&mut self) {
        if self.has_failed() {
            self.saved = None;
        }
    }

    /// Saves nothing more, since the user has deleted the game.
    pub(crate) fn abandon(&mut self) {
        self.data.backlog.note(&self.owner, None);
        (self.problem, self.is_library_behind) = (None, false);
    }

    /// Has the next save make a new file in the library.
    fn start_afresh(&mut self, profile: &Profile) {
        (self.kept, self.saved, self.played) =
            (self.library(profile).fresh_file(profile), None, None);
    }

    fn library(&self, profile: &Profile) -> Library {
        Library::of(&self.data, &profile.game)
    }

    /// The record, unless the files have it. A note or a review leaves the game's place as it is.
    fn text_due(&mut self, controller: &mut Controller) -> Option<String> {
        let has_file = self.kept.is_some() || self.named.is_some();
        if !has_file || self.saved == Some(controller.revision()) {
            return None;
        }
        let progress = Some(controller.view().progress());
        if self.kept.is_some() && self.played != progress {
            self.library(controller.view().profile()).stamp(controller);
            if let Some(score) = controller.earlier_score().tag() {
                controller.set_tag(Series::TAG, &score);
            }
        }
        if let Some(file) = &self.kept {
            Challenge::note_change(file.contents(), controller);
        }
        self.played = progress;
        Some(controller.record().to_string())
    }

    /// Saves to the file that other programs watch: that in the library, or else the named one.
    fn save_first(&mut self, text: &str) -> Result<(), SaveError> {
        let Some(file) = &mut self.kept else {
            return self.save_named(text);
        };
        let read = |file: &SaveFile| self.data.contents(file.path());
        ticks::save_over(file, read, |file| self.data.save(file, text.as_bytes()))
    }

    fn save_named(&mut self, text: &str) -> Result<(), SaveError> {
        let save = |file: &mut SaveFile| file.save_bytes(text.as_bytes());
        (self.named.as_mut()).map_or(Ok(()), |file| ticks::save_over(file, read_named, save))
    }

    /// Goes on from a `first` save that went so.
    fn save_rest(&mut self, first: Result<(), SaveError>, text: String, controller: &Controller) {
        let profile = controller.view().profile();
        let (kept, named) = match first {
            _ if self.kept.is_none() => (Ok(()), first),
            Err(error) if is_clash(&error) => (
                self.fork(&text, profile, message!("save-clash")),
                self.save_named(&text),
            ),
            kept => (kept, self.save_named(&text)),
        };
        self.is_library_behind = kept.is_err();
        let named = named.or_else(|error| self.give_up_named(error, &text, profile));
        let problem = |fault: SaveError| message!("save-failed", fault);
        let problem = named.and(kept).err().map(problem);
        let failure = problem.map(|problem| (problem, self.pending(text, controller)));
        self.note_save(failure, controller);
    }

    /// Notes that the game has been saved, or else why not and what is left to do.
    fn note_save(&mut self, failure: Option<(Message, Unsaved)>, controller: &Controller) {
        let (problem, work) = failure.unzip();
        if self.has_failed() || work.is_some() {
            self.data.backlog.note(&self.owner, work);
        }
        (self.saved, self.problem) = (Some(controller.revision()), problem);
    }

    fn give_up_named(
        &mut self,
        error: SaveError,
        text: &str,
        profile: &Profile,
    ) -> Result<(), SaveError> {
        if !is_clash(&error) {
            return Err(error);
        }
        (self.named, self.has_lost_named) = (None, true);
        self.fork(text, profile, error.message())
    }

    /// Goes on in a file of the library that is this program's alone.
    fn fork(&mut self, text: &str, profile: &Profile, cause: Message) -> Result<(), SaveError> {
        self.kept.take_if(|file| file.contents() != text.as_bytes());
        self.kept = (self.kept.take()).or_else(|| self.library(profile).fresh_file(profile));
        let Some(file) = &mut self.kept else {
            self.clash = Some(message!("save-homeless", cause));
            return Ok(());
        };
        self.clash = Some(message!("save-forked", cause, path = file.path()));
        let saved = self.data.save(file, text.as_bytes());
        saved.inspect_err(|_| self.is_library_behind = true)
    }

    /// Whether the user has named any file for the game.
    pub(crate) fn has_own_file(&self) -> bool {
        self.named.is_some() || !self.snapshots.is_empty()
    }

    /// What is wrong with the files now.
    pub fn problem(&self) -> Option<&Message> {
        self.problem.as_ref().or(self.clash.as_ref())
    }

    /// Whether the last save failed, and is worth trying again.
    pub(crate) fn has_failed(&self) -> bool {
        self.problem.is_some()
    }

    /// Whether a file that should have the latest moves lacks them.
    pub fn is_behind(&self) -> bool {
        self.has_failed() || self.has_lost_named
    }

    /// The game's file in the library, if that holds it as it stands.
    pub fn library_file(&self) -> Option<&SaveFile> {
        match self.is_library_behind {
            true => None,
            false => self.kept.as_ref(),
        }
    }
}

fn is_clash(error: &SaveError) -> bool {
    matches!(error, SaveError::Changed(_) | SaveError::Occupied(_))
}

/// A named file is outside the data folder.
fn read_named(file: &SaveFile) -> Option<Vec<u8>> {
    Some(SaveFile::open(file.path()).ok()?.contents().to_vec())
}
