//! The games that are kept without being asked.

use damson_core::Profile;
use std::fs;
use std::path::PathBuf;
use std::time::{SystemTime, UNIX_EPOCH};

/// One game's folder under the user's data folder. It has a file for each game played.
pub(crate) struct Archive(PathBuf);

impl Archive {
    /// The archive of the game called `game`, unless the user has no home folder.
    pub(crate) fn of(game: &str) -> Option<Self> {
        let folders = directories::ProjectDirs::from("", "", "damson")?;
        Some(Self(
            folders.data_dir().join("games").join(game.to_lowercase()),
        ))
    }

    /// A name that no other game has.
    pub(crate) fn fresh_path(&self, profile: &Profile) -> PathBuf {
        let now = SystemTime::now()
            .duration_since(UNIX_EPOCH)
            .unwrap_or_default();
        let Profile { rules, size, .. } = profile;
        self.0
            .join(format!("{}-{rules}-{size}.pdn", now.as_micros()))
    }

    /// The game that was last played.
    pub(crate) fn latest(&self) -> Option<PathBuf> {
        let files = fs::read_dir(&self.0)
            .ok()?
            .flatten()
            .map(|entry| entry.path());
        let games = files.filter(|file| file.extension().is_some_and(|ending| ending == "pdn"));
        games.max_by_key(|file| {
            (
                file.metadata().and_then(|about| about.modified()).ok(),
                file.clone(),
            )
        })
    }
}
