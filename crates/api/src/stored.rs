//! What the server remembers across a restart. docs/reference/server.md has the format.

use crate::bookmark::Bookmark;
use serde::{Deserialize, Serialize};
use std::path::Path;

/// Pointers to games. The games themselves are in the library.
#[derive(Default, Deserialize, Serialize)]
pub(crate) struct Stored {
    /// The arguments that chose the first game.
    pub(crate) launch: Vec<String>,
    pub(crate) current: Option<Bookmark>,
    pub(crate) previous: Option<Bookmark>,
    /// The games that files of the user's follow, the latest last.
    pub(crate) named: Vec<Named>,
    /// The encoding that the user named for the collection.
    pub(crate) encoding: Option<String>,
}

#[derive(Deserialize, Serialize)]
pub(crate) struct Named {
    launch: Vec<String>,
    pub(crate) game: Bookmark,
}

impl Stored {
    pub(crate) const VERSION: u64 = 2;
    const MOST_NAMED: usize = 100;
    pub(crate) const SAVE: &'static str = "save ";

    /// How `--save file` stands among the arguments.
    pub(crate) fn launch_entry(file: &Path) -> String {
        let file = std::path::absolute(file).unwrap_or_default();
        format!("{}{}", Self::SAVE, file.display())
    }

    pub(crate) fn set_current(&mut self, game: Bookmark) {
        if let Some(path) = game.named_path() {
            let is_same = |it: &mut Named| it.game.named_path() == Some(path);
            let launch = match self.named.extract_if(.., is_same).last() {
                Some(earlier) if !self.launch.contains(&Self::launch_entry(path)) => earlier.launch,
                Some(_) | None => self.launch.clone(),
            };
            let game = game.clone();
            self.named.push(Named { launch, game });
            let surplus = self.named.len().saturating_sub(Self::MOST_NAMED);
            self.named.drain(..surplus);
        }
        self.current = Some(game);
    }

    /// Notes that `game` has left the board. One that was only looked at does not hide the user's own.
    pub(crate) fn leave(&mut self, game: Bookmark) {
        let hides = !game.is_own() && self.previous.as_ref().is_some_and(Bookmark::is_own);
        if !game.blank && !hides {
            self.previous = Some(game);
        }
    }

    /// Takes in the arguments of a new run, and returns the game that they go on with if they `may`.
    pub(crate) fn relaunch(&mut self, launch: Vec<String>, may: bool) -> Option<Bookmark> {
        if may && (launch.is_empty() || launch == self.launch) {
            return self.current.clone();
        }
        let saves = launch.iter().any(|entry| entry.starts_with(Self::SAVE));
        let is_resumed = |named: &&Named| may && saves && named.launch == launch;
        let named = self.named.iter().rfind(is_resumed);
        let game = named.map(|named| named.game.clone());
        if let Some(left) = self.current.take() {
            self.leave(left);
        }
        self.launch = launch;
        game
    }
}
