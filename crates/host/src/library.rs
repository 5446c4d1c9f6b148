//! The user's own games: one PDN file each, in a folder for each kind of game.

use crate::context::Context;
use crate::data_folder::DataFolder;
use crate::failure::{Done, Failure};
use crate::storage::FileInfo;
use damson_core::Profile;
use damson_record::{SaveError, SaveFile};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

/// The games of one kind.
#[derive(Clone)]
pub struct Library {
    data: DataFolder,
    /// `None` if the user has no home folder.
    folder: Option<PathBuf>,
}

impl Library {
    const DELETED: &'static str = "deleted";

    /// The library of the game called `game`.
    pub fn of(data: &DataFolder, game: &str) -> Self {
        let folder = data
            .path("games")
            .map(|games| games.join(game.to_lowercase()));
        let data = data.clone();
        Self { data, folder }
    }

    /// The games that have been deleted from it.
    pub(crate) fn deleted(&self) -> Self {
        let folder = self
            .folder
            .as_ref()
            .map(|folder| folder.join(Self::DELETED));
        let data = self.data.clone();
        Self { data, folder }
    }

    /// A file for a game that has none.
    pub(crate) fn fresh_file(&self, profile: &Profile) -> Option<SaveFile> {
        let now = Context::since_epoch().as_micros();
        let (folder, Profile { rules, size, .. }) = (self.folder.as_ref()?, profile);
        let rules = damson_core::Mix::read(rules).base;
        // A browser's clock moves in whole milliseconds.
        let mut paths = (now..).map(|time| folder.join(format!("{time}-{rules}-{size}.pdn")));
        paths
            .find(|path| self.data.info(path).is_none())
            .map(SaveFile::new)
    }

    /// Keeps `text`, the record of a game of `profile`, in a new file, and returns that.
    ///
    /// # Errors
    ///
    /// If there is no data folder, or the file cannot be written.
    pub fn add(&self, profile: &Profile, text: &[u8]) -> Done<PathBuf> {
        let homeless = || Failure::Failed("there is no data folder to keep games in".to_owned());
        loop {
            let mut file = self.fresh_file(profile).ok_or_else(homeless)?;
            match self.data.save(&mut file, text) {
                Ok(()) => return Ok(file.path().to_owned()),
                // Another game was added in the same instant.
                Err(SaveError::Occupied(_)) => {}
                Err(error) => return Err(Failure::Failed(error.to_string())),
            }
        }
    }

    /// Its games, the last played first. A file's time is when a move was last played or taken back.
    pub fn games(&self) -> Vec<FileInfo> {
        let files = self.folder.iter().flat_map(|folder| self.data.list(folder));
        let is_game = |file: &FileInfo| file.path.extension().is_some_and(|it| it == "pdn");
        let mut games: Vec<FileInfo> = files.filter(is_game).collect();
        games.sort_by(|a, b| (b.modified, &b.path).cmp(&(a.modified, &a.path)));
        games
    }

    /// The file of the game that `games` gives this `number`, or else of the last played.
    ///
    /// # Errors
    ///
    /// If it has too few games.
    pub fn numbered(&self, number: Option<NonZeroUsize>) -> Done<PathBuf> {
        let (mut games, number) = (self.games(), number.map_or(1, NonZeroUsize::get));
        Err(Failure::Failed(match games.len() {
            count if count >= number => return Ok(games.swap_remove(number - 1).path),
            0 => "there is no earlier game of yours; name a file".to_owned(),
            count => format!("there is no game {number}: you have {count}, which games lists"),
        }))
    }

    /// The game whose record is exactly `text`.
    pub(crate) fn twin(&self, text: &[u8]) -> Option<SaveFile> {
        let alike = self
            .games()
            .into_iter()
            .filter(|game| game.length == text.len() as u64);
        let mut files = alike.filter_map(|game| self.data.open(&game.path).ok());
        files.find(|file| file.contents() == text)
    }

    /// The file called `name`, if that is one of its games and no path.
    pub(crate) fn file(&self, name: &str) -> Option<PathBuf> {
        let path = self.folder.as_ref()?.join(name);
        let is_plain = Path::new(name).file_name()? == name && path.extension()? == "pdn";
        (is_plain && self.data.info(&path).is_some()).then_some(path)
    }

    /// Moves the game at `path` into this library. One of the same name that is here stays.
    pub(crate) fn take(&self, path: &Path) -> Done {
        let folder = self.folder.clone().unwrap_or_default();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let mut places = (0..).map(|copies| folder.join("again-".repeat(copies) + &name));
        let place = places
            .find(|place| self.data.info(place).is_none())
            .unwrap_or_default();
        self.data
            .rename(path, &place)
            .map_err(|error| Failure::file("move", path, error))
    }
}
