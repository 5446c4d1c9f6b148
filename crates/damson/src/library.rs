//! The user's own games: one PDN file each, in a folder for each kind of game.

use crate::data_folder;
use crate::failure::{Done, Failure};
use damson_core::{Profile, excerpt};
use damson_record::SaveFile;
use std::fs;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

/// The games of one kind.
#[derive(Clone, Debug)]
pub(crate) struct Library {
    /// `None` if the user has no home folder.
    folder: Option<PathBuf>,
}

/// One game's file.
pub(crate) struct Kept {
    pub(crate) path: PathBuf,
    /// When a move was last played or taken back. Other changes leave the file's time alone.
    pub(crate) played: SystemTime,
    length: u64,
}

impl Kept {
    /// The rules and board that the file's name gives, for one that cannot be read.
    pub(crate) fn rules_in_name(&self) -> String {
        let stem = self.path.file_stem().unwrap_or_default().to_string_lossy();
        excerpt(stem.split_once('-').map_or(&stem, |(_, rules)| rules))
    }
}

impl Library {
    const DELETED: &'static str = "deleted";

    /// The library of the game called `game`.
    pub(crate) fn of(game: &str) -> Self {
        let folder = data_folder::path("games").map(|games| games.join(game.to_lowercase()));
        Self { folder }
    }

    /// The games that have been deleted from it.
    pub(crate) fn deleted(&self) -> Self {
        let folder = self
            .folder
            .as_ref()
            .map(|folder| folder.join(Self::DELETED));
        Self { folder }
    }

    /// A file for a game that has none.
    pub(crate) fn fresh_file(&self, profile: &Profile) -> Option<SaveFile> {
        let now = UNIX_EPOCH.elapsed().unwrap_or_default().as_micros();
        let name = format!("{now}-{}-{}.pdn", profile.rules, profile.size);
        Some(SaveFile::new(self.folder.as_ref()?.join(name)))
    }

    /// Its games, the last played first.
    pub(crate) fn games(&self) -> Vec<Kept> {
        let entries = self
            .folder
            .iter()
            .flat_map(fs::read_dir)
            .flatten()
            .flatten();
        let kept = |entry: fs::DirEntry| {
            let (path, about) = (entry.path(), entry.metadata().ok()?);
            let (played, length) = (about.modified().ok()?, about.len());
            (path.extension()? == "pdn" && !about.is_dir()).then_some(Kept {
                path,
                played,
                length,
            })
        };
        let mut games: Vec<Kept> = entries.filter_map(kept).collect();
        games.sort_by(|a, b| b.played.cmp(&a.played).then_with(|| b.path.cmp(&a.path)));
        games
    }

    /// The file of the game that `games` gives this `number`, or else of the last played.
    pub(crate) fn numbered(&self, number: Option<NonZeroUsize>) -> Done<PathBuf> {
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
        let mut files = alike.filter_map(|game| SaveFile::open(&game.path).ok());
        files.find(|file| file.contents() == text)
    }

    /// The file called `name`, if that is one of its games and no path.
    pub(crate) fn file(&self, name: &str) -> Option<PathBuf> {
        let path = self.folder.as_ref()?.join(name);
        let is_plain = Path::new(name).file_name()? == name && path.extension()? == "pdn";
        (is_plain && path.is_file()).then_some(path)
    }

    /// Has the game at `path` count as last played at `time`. Only the order depends on that.
    pub(crate) fn backdate(path: &Path, time: SystemTime) {
        let file = fs::File::options().write(true).open(path);
        let _ = file.and_then(|file| file.set_modified(time));
    }

    /// Moves the game at `path` into this library. One of the same name that is here stays.
    pub(crate) fn take(&self, path: &Path) -> Done {
        let folder = self.folder.clone().unwrap_or_default();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let mut places = (0..).map(|copies| folder.join("again-".repeat(copies) + &name));
        let place = places.find(|place| !place.exists()).unwrap_or_default();
        data_folder::prepare(&place);
        fs::rename(path, place).map_err(|error| Failure::file("move", path, error))
    }
}
