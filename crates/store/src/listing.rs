//! The list of the user's games.

use crate::data_folder::DataFolder;
use crate::library::Library;
use crate::listed::{Listed, Lister};
use crate::names::Names;
use crate::storage::FileInfo;
use damson_core::Family;
use std::collections::HashMap;
use std::sync::Arc;

/// The games as they were last read. Only a file that has changed since is read again.
#[derive(Default)]
pub struct Listing {
    games: Vec<Listed>,
    /// The user's names, which tell their own games from those that they study.
    names: Names,
}

impl Listing {
    /// The games of `families`, or those that were `deleted`, the last played first.
    pub fn read(data: &DataFolder, families: &[Arc<dyn Family>], deleted: bool) -> Vec<Listed> {
        let mut listing = Self::default();
        listing.refresh(data, families, deleted);
        listing.games
    }

    /// As [`Listing::read`], but sooner after the first time. Give it the same `families` each time.
    pub fn refresh(
        &mut self,
        data: &DataFolder,
        families: &[Arc<dyn Family>],
        deleted: bool,
    ) -> &[Listed] {
        let names = Names::recall(data);
        if names != self.names {
            (self.games, self.names) = (Vec::new(), names);
        }
        for family in families {
            let library = Library::of(data, &family.about().name);
            let library = if deleted { library.deleted() } else { library };
            self.follow(&library, family.as_ref());
        }
        self.games.sort_by(|one, other| other.place.cmp(&one.place));
        &self.games
    }

    fn follow(&mut self, library: &Library, family: &dyn Family) {
        let (files, game) = (library.files(), family.about().name);
        let mut unread: HashMap<_, _> = files.iter().map(|it| (it.path.as_os_str(), it)).collect();
        let mut is_unchanged = |known: &FileInfo| {
            let found = unread.get(known.path.as_os_str());
            found.is_some_and(|it| (it.modified, it.length) == (known.modified, known.length))
                && unread.remove(known.path.as_os_str()).is_some()
        };
        self.games
            .retain(|it| it.game != game || is_unchanged(&it.file));
        let unread = Vec::from_iter(unread.into_values().cloned());
        self.games.extend(library.survey(&unread, || {
            let mut lister = Lister::new(family, &self.names);
            move |file: &FileInfo, head: &[u8]| lister.line(file, head)
        }));
    }
}
