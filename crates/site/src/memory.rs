//! The user's files in memory, with a note of those that the browser has yet to store.

use damson_core::locked;
use damson_record::{SaveError, SaveFile};
use damson_store::{FileInfo, Lock, Storage};
use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::{Duration, SystemTime, UNIX_EPOCH};
use wasm_bindgen::prelude::*;

/// A file as the browser stores it.
#[wasm_bindgen(getter_with_clone)]
#[derive(Clone, Debug, PartialEq)]
pub struct StoredFile {
    /// Its place, such as `/games/checkers/NAME.pdn`.
    pub path: String,
    /// Its contents, or none if it has gone.
    pub bytes: Option<Vec<u8>>,
    /// Its time, in milliseconds since 1970.
    pub modified: f64,
}

/// All the user's files. Clones share them.
#[wasm_bindgen]
#[derive(Clone, Default)]
pub struct Files(Arc<Mutex<Contents>>);

#[derive(Default)]
struct Contents {
    files: BTreeMap<PathBuf, (Vec<u8>, SystemTime)>,
    changed: BTreeSet<PathBuf>,
    /// The time of the last write.
    latest: Option<SystemTime>,
}

#[wasm_bindgen]
impl Files {
    /// No files.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes in a file that is stored already. See [`StoredFile`] for the arguments.
    pub fn load(&self, path: &str, bytes: Vec<u8>, modified: f64) {
        let time = UNIX_EPOCH + Duration::from_millis(modified as u64);
        locked(&self.0).files.insert(path.into(), (bytes, time));
    }

    /// The files that have changed since the last call, but for the collection: that is a copy of
    /// a file that the user has, and might leave no room for the games.
    #[wasm_bindgen(js_name = takeChanges)]
    pub fn take_changes(&self) -> Vec<StoredFile> {
        let mut contents = locked(&self.0);
        let changed = std::mem::take(&mut contents.changed);
        let is_record = |path: &Path| path.extension().is_some_and(|it| it == "pdn");
        let is_collection = |path: &Path| path.starts_with("/web") && is_record(path);
        let wanted = changed.iter().filter(|path| !is_collection(path));
        wanted.map(|path| contents.stored(path)).collect()
    }
}

impl Contents {
    /// A browser's clock is coarse, and the explorer's index must still notice each write.
    const TICK: Duration = Duration::from_millis(1);

    fn stored(&self, path: &Path) -> StoredFile {
        let file = self.files.get(path);
        let age = file.and_then(|(_, time)| time.duration_since(UNIX_EPOCH).ok());
        StoredFile {
            path: path.to_string_lossy().into_owned(),
            bytes: file.map(|(bytes, _)| bytes.clone()),
            modified: age.unwrap_or_default().as_millis() as f64,
        }
    }

    fn write(&mut self, path: &Path, bytes: &[u8]) {
        let next = self.latest.map_or(UNIX_EPOCH, |time| time + Self::TICK);
        let time = *self.latest.insert(damson_store::now().max(next));
        self.put(path, (bytes.to_vec(), time));
    }

    fn put(&mut self, path: &Path, file: (Vec<u8>, SystemTime)) {
        self.files.insert(path.to_owned(), file);
        self.changed.insert(path.to_owned());
    }

    fn take(&mut self, path: &Path) -> io::Result<(Vec<u8>, SystemTime)> {
        let file = self.files.remove(path).ok_or(ErrorKind::NotFound)?;
        self.changed.insert(path.to_owned());
        Ok(file)
    }
}

fn describe((path, (bytes, modified)): (&PathBuf, &(Vec<u8>, SystemTime))) -> FileInfo {
    FileInfo {
        path: path.clone(),
        modified: *modified,
        length: bytes.len() as u64,
    }
}

impl Storage for Files {
    fn root(&self) -> Option<PathBuf> {
        Some(PathBuf::from("/"))
    }

    fn info(&self, path: &Path) -> Option<FileInfo> {
        locked(&self.0).files.get_key_value(path).map(describe)
    }

    fn list(&self, folder: &Path) -> Vec<FileInfo> {
        let is_inside = |(path, _): &(&PathBuf, _)| path.parent() == Some(folder);
        let contents = locked(&self.0);
        let inside = contents.files.iter().filter(is_inside);
        inside.map(describe).collect()
    }

    fn read(&self, path: &Path, most: usize) -> io::Result<Vec<u8>> {
        let contents = locked(&self.0);
        let (bytes, _) = contents.files.get(path).ok_or(ErrorKind::NotFound)?;
        Ok(bytes[..most.min(bytes.len())].to_vec())
    }

    fn open(&self, path: &Path) -> io::Result<SaveFile> {
        Ok(SaveFile::holding(path, self.read(path, usize::MAX)?))
    }

    fn save(&self, file: &mut SaveFile, bytes: &[u8]) -> Result<(), SaveError> {
        let (path, mut contents) = (file.path().to_owned(), locked(&self.0));
        match contents.files.get(&path).map(|(found, _)| &found[..]) {
            Some(found) if found == bytes => {}
            Some(found) if found != file.contents() => return Err(SaveError::Changed(path)),
            Some(_) | None => contents.write(&path, bytes),
        }
        *file = SaveFile::holding(&path, bytes.to_vec());
        Ok(())
    }

    fn overwrite(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        locked(&self.0).write(path, bytes);
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let mut contents = locked(&self.0);
        contents.take(from).map(|file| contents.put(to, file))
    }

    fn discard(&self, path: &Path) {
        let _ = locked(&self.0).take(path);
    }

    /// The scripts let only one tab at a time have the files.
    fn lock(&self, _: &Path) -> Option<Lock> {
        Some(Box::new(()))
    }
}
