//! The user's own games: one PDN file each, in a folder for each kind of game.

use crate::data_folder::DataFolder;
use crate::failure::{Done, Failure};
use crate::names::Names;
use crate::original::Original;
use crate::place::Place;
use crate::shares::in_shares;
use crate::storage::FileInfo;
use crate::time;
use chrono::{DateTime, TimeDelta, Utc};
use damson_core::Profile;
use damson_play::Controller;
use damson_record::{SaveError, SaveFile};
use damson_text::message;
use std::cmp::Reverse;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// The games of one kind.
#[derive(Clone)]
pub struct Library {
    pub(crate) data: DataFolder,
    /// `None` if the user has no home folder.
    folder: Option<PathBuf>,
}

impl Library {
    const DELETED: &'static str = "deleted";
    /// A cache of the latest time in any game, which spares reading them all at each move.
    const LATEST: &'static str = "games/latest.txt";
    /// Far more than the tags of a game that a person has played.
    const HEAD_BYTES: usize = 4096;

    /// The library of the game called `game`.
    pub fn of(data: &DataFolder, game: &str) -> Self {
        let folder = data.path("games").map(|it| it.join(game.to_lowercase()));
        let data = data.clone();
        Self { data, folder }
    }

    /// The games that have been deleted from it.
    pub(crate) fn deleted(&self) -> Self {
        let folder = self.folder.as_ref().map(|it| it.join(Self::DELETED));
        let data = self.data.clone();
        Self { data, folder }
    }

    /// A file for a game that has none.
    pub fn fresh_file(&self, profile: &Profile) -> Option<SaveFile> {
        let mut time = time::since_epoch().as_micros();
        self.fresh_path(profile, &mut time).map(SaveFile::new)
    }

    /// A path that no file has, named by a `time` in microseconds, which it moves on.
    pub fn fresh_path(&self, profile: &Profile, time: &mut u128) -> Option<PathBuf> {
        let (folder, Profile { rules, size, .. }) = (self.folder.as_ref()?, profile);
        let rules = damson_core::Mix::read(rules).base;
        loop {
            *time += 1;
            let path = folder.join(format!("{time}-{rules}-{size}.pdn"));
            if self.data.info(&path).is_none() {
                return Some(path);
            }
        }
    }

    /// Marks the game of `controller` as the last played, even if the clock has been set back.
    pub fn stamp(&self, controller: &mut Controller) {
        let next = self.latest().map(|time| time + TimeDelta::microseconds(1));
        let time = Place::write_time(Utc::now().max(next.unwrap_or_default()));
        controller.set_tag(Place::TAG, &time);
        if let Some(path) = self.data.path(Self::LATEST) {
            self.data.jot(&path, time.as_bytes());
        }
    }

    fn latest(&self) -> Option<DateTime<Utc>> {
        let cached = self.data.contents(&self.data.path(Self::LATEST)?);
        let cached = cached.and_then(|bytes| Place::read_time(str::from_utf8(&bytes).ok()?));
        cached.or_else(|| self.places().first()?.0.time)
    }

    /// Has the next stamp look through the games, since some have come from elsewhere.
    pub fn forget_latest(&self) {
        if let Some(path) = self.data.path(Self::LATEST) {
            self.data.discard(&path);
        }
    }

    /// Why a user with no home folder has no library.
    pub fn homeless() -> Failure {
        Failure::failed(message!("library-no-folder"))
    }

    /// Keeps `text`, the record of a game of `profile`, in a new file, and returns that.
    ///
    /// # Errors
    ///
    /// If there is no data folder, or the file cannot be written.
    pub fn add(&self, profile: &Profile, text: &[u8]) -> Done<PathBuf> {
        loop {
            let mut file = self.fresh_file(profile).ok_or_else(Self::homeless)?;
            match self.data.save(&mut file, text) {
                Ok(()) => return Ok(file.path().to_owned()),
                // Another game was added in the same instant.
                Err(SaveError::Occupied(_)) => {}
                Err(error) => return Err(Failure::failed(error)),
            }
        }
    }

    /// Its files, in no order.
    pub fn files(&self) -> Vec<FileInfo> {
        let files = self.folder.iter().flat_map(|folder| self.data.list(folder));
        let is_game = |file: &FileInfo| file.path.extension().is_some_and(|it| it == "pdn");
        files.filter(is_game).collect()
    }

    /// See [`Storage::last_change`](crate::Storage::last_change).
    pub(crate) fn last_change(&self) -> Option<SystemTime> {
        self.data.last_change(self.folder.as_ref()?)
    }

    /// The file of each game with its place, the last played first.
    pub fn places(&self) -> Vec<(Place, PathBuf)> {
        let names = Names::recall(&self.data);
        let place =
            |file: &FileInfo, head: &[u8]| (Place::of(&file.path, head, &names), file.path.clone());
        let mut places = self.survey(&self.files(), || place);
        places.sort_unstable_by(|one, other| other.cmp(one));
        places
    }

    /// What a reader makes of each of `files` and its first bytes, which hold all its tags. A long
    /// list is shared among the cores, each with a `new_reader`.
    pub(crate) fn survey<T: Send, Reader: FnMut(&FileInfo, &[u8]) -> T>(
        &self,
        files: &[FileInfo],
        new_reader: impl Fn() -> Reader + Sync,
    ) -> Vec<T> {
        in_shares(files, || {
            let mut reader = new_reader();
            move |file: &FileInfo| reader(file, &self.head(file))
        })
    }

    /// Nothing, if the file cannot be read.
    fn head(&self, FileInfo { path, .. }: &FileInfo) -> Vec<u8> {
        let head = self.data.read(path, Self::HEAD_BYTES).unwrap_or_default();
        if head.len() < Self::HEAD_BYTES || head.windows(2).any(|pair| pair == b"\n\n") {
            return head;
        }
        let whole = self.data.open(path);
        whole.map(|it| it.contents().to_vec()).unwrap_or_default()
    }

    /// The file of the last game that the user has played, or else of the last that they studied.
    ///
    /// # Errors
    ///
    /// If it has no game.
    pub fn last_played(&self) -> Done<PathBuf> {
        let played = self.places().into_iter().find(|(it, _)| !it.is_study);
        played.map_or_else(|| self.numbered(None), |(_, path)| Ok(path))
    }

    /// The file of the game that `games` gives this `number`, or else of the last played.
    ///
    /// # Errors
    ///
    /// If it has too few games.
    pub fn numbered(&self, number: Option<NonZeroUsize>) -> Done<PathBuf> {
        Ok(Self::pick(self.places(), number)?.1)
    }

    /// The one that has this `number` among all the `games` of a library, the last played first.
    ///
    /// # Errors
    ///
    /// If there are too few.
    pub fn pick<T>(mut games: Vec<T>, number: Option<NonZeroUsize>) -> Done<T> {
        let number = number.map_or(1, NonZeroUsize::get);
        Err(Failure::failed(match games.len() {
            count if count >= number => return Ok(games.swap_remove(number - 1)),
            0 => message!("library-empty"),
            count => message!("library-too-few", number, count),
        }))
    }

    /// The game whose record is exactly `text`.
    pub fn twin(&self, text: &[u8]) -> Option<SaveFile> {
        let is_as_long = |game: &FileInfo| game.length == text.len() as u64;
        let alike = self.files().into_iter().filter(is_as_long);
        let mut files = alike.filter_map(|game| self.data.open(&game.path).ok());
        files.find(|file| file.contents() == text)
    }

    /// The files that may hold a copy of `original`, the last written first.
    pub fn look_alikes(&self, original: &Original) -> Vec<PathBuf> {
        let look = |file: &FileInfo, head: &[u8]| {
            let contents = || self.data.contents(&file.path).unwrap_or_default();
            let is_alike = original.has_roster_of(head) && original.is_as_long_as(&contents());
            is_alike.then(|| (Reverse(file.modified), file.path.clone()))
        };
        let mut found = Vec::from_iter(self.survey(&self.files(), || look).into_iter().flatten());
        found.sort();
        found.into_iter().map(|(_, path)| path).collect()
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
        let place = places.find(|place| self.data.info(place).is_none());
        let moved = self.data.rename(path, &place.unwrap_or_default());
        moved.map_err(|error| Failure::Failed(message!("library-unmoved", path, error)))
    }
}
