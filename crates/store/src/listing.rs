//! The list of the user's games.

use crate::data_folder::DataFolder;
use crate::library::Library;
use crate::listed::Listed;
use crate::lister::Lister;
use crate::names::Names;
use crate::storage::FileInfo;
use crate::time;
use damson_core::Family;
use rustc_hash::FxHashMap;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

/// The games as they were last read. Only a file that has changed since is read again.
#[derive(Default)]
pub struct Listing {
    games: Vec<Listed>,
    /// The user's names, which tell their own games from those that they study.
    names: Names,
    /// The last look through each large library, by the name of its game.
    scans: FxHashMap<String, Scan>,
}

/// One look at every file of a library. Every save changes the folder's time, so while that stays the
/// same, only an edit in place by another tool can have been missed.
struct Scan {
    folder_time: SystemTime,
    time: SystemTime,
}

impl Scan {
    /// Fewer files are looked through in no time.
    const LEAST_FILES: usize = 2000;
    /// The coarsest that a file system's times are.
    const TICK: Duration = Duration::from_secs(2);
    /// How long an edit in place may be missed.
    const LIFETIME: Duration = Duration::from_secs(60);

    fn still_holds(&self, now: &Self) -> bool {
        now.folder_time == self.folder_time
            && self.folder_time + Self::TICK < self.time
            && (self.time..self.time + Self::LIFETIME).contains(&now.time)
    }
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
            *self = Self::default();
            self.names = names;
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
        let (game, time) = (family.about().name, time::now());
        let folder_time = library.last_change();
        let scan = folder_time.map(|folder_time| Scan { folder_time, time });
        if let (Some(last), Some(scan)) = (self.scans.get(&game), &scan)
            && last.still_holds(scan)
        {
            return;
        }
        let files = library.files();
        self.read_changes(&files, library, family);
        if files.len() >= Scan::LEAST_FILES {
            self.scans.extend(scan.map(|scan| (game, scan)));
        }
    }

    fn read_changes(&mut self, files: &[FileInfo], library: &Library, family: &dyn Family) {
        let game = family.about().name;
        let mut unread = FxHashMap::from_iter(files.iter().map(|it| (it.path.as_os_str(), it)));
        let mut is_unchanged = |known: &FileInfo| {
            let found = unread.get(known.path.as_os_str());
            found.is_some_and(|it| (it.modified, it.length) == (known.modified, known.length))
                && unread.remove(known.path.as_os_str()).is_some()
        };
        self.games
            .retain(|it| it.game != game || is_unchanged(&it.file));
        let unread = Vec::from_iter(unread.into_values().cloned());
        self.games.extend(library.survey(&unread, || {
            let mut lister = Lister::new(&library.data, family, &self.names);
            move |file: &FileInfo, head: &[u8]| lister.line(file, head)
        }));
    }
}
