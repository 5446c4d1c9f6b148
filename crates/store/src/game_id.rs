//! A name for a game of the library.

use crate::data_folder::DataFolder;
use crate::failure::{Done, Failure};
use crate::library::Library;
use damson_text::message;
use std::path::{Path, PathBuf};

/// Names a game of the library, as in `checkers/NAME.pdn`, without giving a path to anywhere else.
#[derive(Clone, Debug, PartialEq, Eq, serde::Deserialize, serde::Serialize)]
pub struct GameId(String);

impl GameId {
    /// The name of the game at `path`, in the library of `game` or among its deleted ones.
    pub fn of(game: &str, path: &Path) -> Self {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        Self(format!("{}/{name}", game.to_lowercase()))
    }

    /// The kind of game, in lower case.
    pub fn game(&self) -> &str {
        self.0.split('/').next().unwrap_or_default()
    }

    /// Its file.
    ///
    /// # Errors
    ///
    /// If it is not in the library.
    pub fn path(&self, data: &DataFolder) -> Done<PathBuf> {
        self.in_library(&Library::of(data, self.game()))
    }

    /// Moves it among the deleted games.
    ///
    /// # Errors
    ///
    /// If it is not there, or cannot be moved.
    pub fn delete(&self, data: &DataFolder) -> Done {
        let library = Library::of(data, self.game());
        library.deleted().take(&self.in_library(&library)?)
    }

    /// Moves it back from among the deleted games.
    ///
    /// # Errors
    ///
    /// If it is not there, or cannot be moved.
    pub fn restore(&self, data: &DataFolder) -> Done {
        let library = Library::of(data, self.game());
        library.take(&self.in_library(&library.deleted())?)
    }

    fn in_library(&self, library: &Library) -> Done<PathBuf> {
        let parts = self.0.split_once('/');
        let parts = parts.filter(|(game, _)| !game.contains(['.', '\\', ':']));
        let path = parts.and_then(|(_, name)| library.file(name));
        path.ok_or_else(|| Failure::failed(message!("library-gone")))
    }
}

impl From<GameId> for String {
    fn from(id: GameId) -> Self {
        id.0
    }
}
