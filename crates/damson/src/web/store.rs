//! What the server keeps across a restart, in the user's data folder.

mod stored;

pub(super) use stored::{Stored, StoredGame};

use super::Answer;
use super::collection::Collection;
use damson_core::About;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

/// The files of one running server.
pub(super) struct Store {
    /// The desk's file. `None` if the user has no home folder.
    path: Option<PathBuf>,
    /// What that file is known to hold.
    written: String,
    _lock: Option<File>,
}

impl Store {
    /// The store of the program that plays `about`. A second server at the same time gets another.
    pub(super) fn claim(about: &About) -> Self {
        let folders = directories::ProjectDirs::from("", "", "damson");
        let folder = folders.map(|folders| folders.data_dir().join("web"));
        let name = format!("{}-{}", about.name, about.rule_sets[0].name).to_lowercase();
        let name = name.replace(|sign: char| !sign.is_alphanumeric(), "-");
        let free = |folder: PathBuf| {
            let paths = (1..).map(|slot: u32| folder.join(format!("{name}-{slot}.json")));
            paths.into_iter().find_map(lock)
        };
        let (path, lock) = folder.and_then(free).unzip();
        Self {
            path,
            written: String::new(),
            _lock: lock.flatten(),
        }
    }

    /// The desk that was last kept, if there is one.
    pub(super) fn read(&self) -> Answer<Option<Stored>> {
        let Some(path) = self.path.as_ref().filter(|path| path.is_file()) else {
            return Ok(None);
        };
        let text = fs::read_to_string(path).map_err(|error| error.to_string())?;
        Stored::parse(&text).map(Some)
    }

    /// Moves a file that cannot be used out of the way, and returns what to tell the user.
    pub(super) fn set_aside(&mut self, cause: &str) -> String {
        let path = self.path.clone().unwrap_or_default();
        let now = UNIX_EPOCH.elapsed().unwrap_or_default().as_millis();
        let aside = path.with_extension(format!("{now}.json"));
        if fs::rename(&path, &aside).is_err() {
            self.path = None;
        }
        let file = self.path.as_ref().map_or(&path, |_| &aside).display();
        format!("The last game cannot be restored: {cause}. Its file is kept as {file}.")
    }

    pub(super) fn keep(&mut self, stored: &Stored) -> Answer {
        let text = serde_json::to_string_pretty(stored).map_err(|error| error.to_string())?;
        if text != self.written {
            write(self.path()?, text.as_bytes())?;
            self.written = text;
        }
        Ok(())
    }

    /// The file that was last opened in the page.
    pub(super) fn collection(&self) -> Collection {
        let read = |path: &PathBuf| fs::read(path.with_extension("pdn")).ok();
        Collection::new(&self.path.as_ref().and_then(read).unwrap_or_default())
    }

    pub(super) fn keep_collection(&self, collection: &Collection) -> Answer {
        write(&self.path()?.with_extension("pdn"), collection.bytes())
    }

    fn path(&self) -> Answer<&Path> {
        let missing = || "there is no data folder, so a restart would lose the game".to_owned();
        self.path.as_deref().ok_or_else(missing)
    }
}

/// `path` with the lock on it, unless another server has that. Where no lock can be made, the
/// first write says what is wrong.
fn lock(path: PathBuf) -> Option<(PathBuf, Option<File>)> {
    let _ = path.parent().map(fs::create_dir_all);
    let file = File::create(path.with_extension("lock")).ok();
    let is_taken = |file: &File| matches!(file.try_lock(), Err(TryLockError::WouldBlock));
    (!file.as_ref().is_some_and(is_taken)).then_some((path, file))
}

/// Replaces the file at `path` whole, or not at all.
fn write(path: &Path, bytes: &[u8]) -> Answer {
    let attempt = || -> io::Result<()> {
        let draft = path.with_extension("draft");
        fs::create_dir_all(path.parent().ok_or(ErrorKind::NotFound)?)?;
        let mut file = File::create(&draft)?;
        file.write_all(bytes)?;
        file.sync_data()?;
        fs::rename(draft, path)
    };
    attempt().map_err(|error| format!("cannot save to {}: {error}", path.display()))
}
