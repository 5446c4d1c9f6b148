//! A game together with its files.

use crate::autosave::Autosave;
use damson_core::Family;
use damson_play::{Action, Controller, Refusal, Series, Studied};
use damson_record::{Entry, Fault, Reader, Record, SaveFile};
use damson_store::{DataFolder, Done, Failure, Library, Original};
use damson_text::{Message, Worded, message};
use std::path::{Path, PathBuf};

/// A game together with its files.
pub struct OpenGame {
    /// The game.
    pub controller: Controller,
    /// Its files.
    pub autosave: Autosave,
    /// What is wrong in the record that it came from, which is shown only that far.
    pub fault: Option<Message>,
    /// What is doubtful in that record, such as that it seems cut off.
    pub warning: Option<Message>,
    /// That it is the user's own copy of the game that they opened.
    pub notice: Option<Message>,
}

impl OpenGame {
    /// A game with no file yet.
    pub fn new(data: &DataFolder, controller: Controller) -> Self {
        Self {
            controller,
            autosave: Autosave::new(data),
            fault: None,
            warning: None,
            notice: None,
        }
    }

    /// The game of the library at `path`. A file that holds more than one sound game is left alone.
    ///
    /// # Errors
    ///
    /// If the file cannot be read, or nothing in it can be played.
    pub fn kept(data: &DataFolder, path: &Path, family: &dyn Family) -> Done<Self> {
        let Some((file, text)) = data.backlog.find(|its_path, _| its_path == path) else {
            return Self::read(data, path, family);
        };
        let record = read_back(&text, family).map_err(Failure::failed)?;
        Ok(Self::behind(data, file, record))
    }

    /// The game of `record`, which could not be saved to the library's `file`.
    fn behind(data: &DataFolder, file: SaveFile, record: Record) -> Self {
        let mut game = Self::in_series(data, record);
        game.autosave.assume_behind(file, &game.controller);
        game
    }

    /// A game of the library, with the score of the rematches before it unless those were another's.
    fn in_series(data: &DataFolder, record: Record) -> Self {
        let series = match record.tags.get(Studied::TAG) {
            Some(Studied::ALL_WORD) => Series::default(),
            _ => Series::of(&record.tags),
        };
        Self::new(data, Controller::new(record).in_series(series))
    }

    fn read(data: &DataFolder, path: &Path, family: &dyn Family) -> Done<Self> {
        let unread = |error| Failure::unreadable(path, error);
        let file = data.open(path).map_err(unread)?;
        let (entry, is_alone) = first_entry(file.contents(), family);
        let first = |faults: &[Fault]| faults.first().map(Fault::message);
        let fault = entry.as_ref().and_then(|it| first(it.faults()));
        let record = entry.as_ref().and_then(|entry| entry.playable());
        let lack = fault.clone().unwrap_or(message!("open-no-game"));
        let cause = || Failure::Failed(message!("open-faulty", path, fault = lack));
        let mut game = Self::in_series(data, record.ok_or_else(cause)?.clone());
        game.autosave.kept = (is_alone && fault.is_none()).then_some(file);
        game.autosave.assume_saved(&game.controller);
        game.warning = entry.and_then(|it| first(&it.warnings));
        Ok(Self { fault, ..game })
    }

    /// The game of `record`, which came from elsewhere. If the library has the very same, it is that.
    pub fn opened(data: &DataFolder, record: Record) -> Self {
        let text = record.to_string();
        if let Some((file, _)) = data.backlog.find(|_, unsaved| unsaved == text) {
            return Self::behind(data, file, record);
        }
        let twin = Library::of(data, &record.start().profile().game).twin(text.as_bytes());
        let mut game = match twin {
            Some(_) => Self::in_series(data, record),
            None => Self::new(data, Controller::new(record)),
        };
        game.autosave.kept = twin;
        game.autosave.assume_saved(&game.controller);
        game
    }

    /// As [`OpenGame::opened`], but if the library has a [copy](Original) of the game, it is that.
    /// Its notice says so if the copy has more notes.
    pub fn recognised(data: &DataFolder, record: Record, family: &dyn Family) -> Self {
        let game = Self::opened(data, record);
        match game.path() {
            Some(_) => game,
            None => game.users_copy(data, family).unwrap_or(game),
        }
    }

    fn users_copy(&self, data: &DataFolder, family: &dyn Family) -> Option<Self> {
        let record = self.controller.record();
        let original = Original::new(&record);
        let paths = Library::of(data, &record.start().profile().game).look_alikes(&original);
        let is_copy =
            |it: &Self| it.path().is_some() && original.is_copied_in(&it.controller.record());
        let open = |path: &PathBuf| Self::kept(data, path, family).ok();
        let mut copy = paths.iter().filter_map(open).find(is_copy)?;
        let has_notes = copy.controller.record().line != record.line;
        copy.notice = has_notes.then(|| message!("open-your-copy"));
        Some(copy)
    }

    /// Its file in the library.
    pub fn path(&self) -> Option<&Path> {
        self.autosave.kept.as_ref().map(SaveFile::path)
    }

    /// See [`Controller::look_at`]. A game that is saved already is not saved for such a move.
    pub(crate) fn look_at(&mut self, action: Action) -> Result<(), Refusal> {
        self.controller.look_at(action)?;
        if self.controller.view().is_analysing && !self.autosave.has_failed() {
            self.autosave.assume_saved(&self.controller);
        }
        Ok(())
    }

    /// The same on the analysis board. Trial moves never become moves of one of the user's games.
    pub fn analysed(self) -> Self {
        let controller = self.controller.analysed(self.autosave.kept.is_none());
        Self { controller, ..self }
    }

    /// As [`OpenGame::analysed`], but a game that is over shows its last position and its result.
    pub fn analysed_at_result(self) -> Self {
        let mut game = self.analysed();
        if game.controller.view().outcome.is_some() {
            let viewpoint = game.controller.viewpoint();
            game.controller.return_to(viewpoint, None);
        }
        game
    }
}

/// The first game of `bytes`, and whether they hold nothing else.
pub(crate) fn first_entry(bytes: &[u8], family: &dyn Family) -> (Option<Entry>, bool) {
    let mut reader = Reader::new(bytes, family);
    let entry = reader.next().and_then(Result::ok);
    (entry, reader.next().is_none() && !reader.has_skipped_text())
}

/// Whether `record` has the rules and the start position of `game`.
pub(crate) fn starts_alike(record: &Record, game: &Controller) -> bool {
    let (theirs, ours) = (record.start(), game.view().header.start());
    theirs.profile() == ours.profile() && theirs.key() == ours.key()
}

/// The first game of `text`, which Damson wrote.
///
/// # Errors
///
/// If there is none, or it has a fault.
pub fn read_back(text: &str, family: &dyn Family) -> Result<Record, Message> {
    let (entry, _) = first_entry(text.as_bytes(), family);
    let record = entry.ok_or(message!("open-no-record"))?.record;
    record.map_err(|rejected| rejected.faults[0].message())
}
