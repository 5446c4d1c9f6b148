//! The files that the user named for games that have left the board.

use crate::open_game::OpenGame;
use damson_record::SaveFile;
use std::path::{Path, PathBuf};

/// Each file with its game's path in the library. One whose game had nothing in it has none, and
/// waits for the next new game.
#[derive(Default)]
pub(crate) struct NamedFiles(Vec<(Option<PathBuf>, SaveFile)>);

impl NamedFiles {
    /// Keeps the file of the `old` game, and gives the `new` one its own.
    pub(crate) fn pass(&mut self, old: &OpenGame, new: &mut OpenGame) {
        let key = Self::key(old).map(|path| path.map(Path::to_owned));
        self.0.extend(key.zip(old.autosave.named.clone()));
        let is_its_own =
            |(path, _): &mut (Option<PathBuf>, _)| Self::key(new) == Some(path.as_deref());
        let own = self.0.extract_if(.., is_its_own).last();
        if let (Some((_, file)), None) = (own, &new.autosave.named) {
            new.autosave.follow(file);
        }
    }

    fn key(game: &OpenGame) -> Option<Option<&Path>> {
        let is_new = game.controller.is_blank() && game.controller.exercise().is_none();
        (game.path().is_some() || is_new).then(|| game.path())
    }
}
