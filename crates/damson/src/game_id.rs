//! A name for a game of the library.

use crate::failure::{Done, Failure};
use crate::library::Library;
use std::path::{Path, PathBuf};

/// Names a game of the library, as in `checkers/NAME.pdn`, without giving a path to anywhere else.
#[derive(Clone, Debug, PartialEq, Eq, serde::Deserialize, serde::Serialize)]
pub(crate) struct GameId(String);

impl GameId {
    /// The name of the game at `path`, in the library of `game` or among its deleted ones.
    pub(crate) fn of(game: &str, path: &Path) -> Self {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        Self(format!("{}/{name}", game.to_lowercase()))
    }

    /// The kind of game, in lower case.
    pub(crate) fn game(&self) -> &str {
        self.0.split('/').next().unwrap_or_default()
    }

    pub(crate) fn path(&self) -> Done<PathBuf> {
        self.in_library(&Library::of(self.game()))
    }

    /// Moves it among the deleted games.
    pub(crate) fn delete(&self) -> Done {
        Library::of(self.game()).deleted().take(&self.path()?)
    }

    pub(crate) fn restore(&self) -> Done {
        let library = Library::of(self.game());
        library.take(&self.in_library(&library.deleted())?)
    }

    fn in_library(&self, library: &Library) -> Done<PathBuf> {
        let parts = self.0.split_once('/');
        let parts = parts.filter(|(game, _)| !game.contains(['.', '\\', ':']));
        let path = parts.and_then(|(_, name)| library.file(name));
        path.ok_or_else(|| Failure::Failed("that game is no longer there".to_owned()))
    }
}
