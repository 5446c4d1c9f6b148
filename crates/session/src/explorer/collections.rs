//! The collections that the user has added to the explorer.

use crate::versioned::{Unreadable, Versioned};
use damson_core::{excerpt, printable};
use damson_record::SaveFile;
use damson_store::{DataFolder, Done, Failure};
use damson_text::{Message, message};
use serde::{Deserialize, Serialize};
use std::io;
use std::path::{Path, PathBuf};

/// Those of one kind of game. Their list is a file in the data folder.
pub struct Collections {
    data: DataFolder,
    folder: PathBuf,
    file: SaveFile,
    list: Vec<AddedCollection>,
}

/// Some files under one name. The files stay where they are.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub struct AddedCollection {
    /// What the user calls it, safe to print.
    pub name: String,
    /// The whole path of each file or folder.
    pub paths: Vec<PathBuf>,
    /// The rules to read it under, if they were given.
    pub rules: Option<String>,
    /// The width and height to read it on, if they were given.
    pub size: Option<[usize; 2]>,
    /// Its encoding, if that was given.
    pub encoding: Option<String>,
}

#[derive(Deserialize, Serialize)]
struct Stored<T> {
    version: u64,
    collections: T,
}

impl Collections {
    const VERSION: u64 = 1;
    const LONGEST_NAME: usize = 100;

    /// Those of the game called `game`.
    ///
    /// # Errors
    ///
    /// If the user has no home, or the list is unreadable, damaged or of a newer version.
    pub fn of(data: &DataFolder, game: &str) -> Done<Self> {
        let homeless = || Failure::failed(message!("collections-no-home"));
        let all = data.path("collections").ok_or_else(homeless)?;
        let folder = all.join(game.to_lowercase());
        let path = folder.join("list.json");
        let (list, file) = match data.open(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                (Ok(Vec::new()), SaveFile::new(&path))
            }
            Err(error) => return Err(Failure::unreadable(&path, error)),
            Ok(file) => (Self::parse(file.contents()), file),
        };
        Ok(Self {
            list: list.map_err(|cause| Failure::unreadable(&path, cause))?,
            data: data.clone(),
            folder,
            file,
        })
    }

    fn parse(bytes: &[u8]) -> Result<Vec<AddedCollection>, Message> {
        match Versioned::read(bytes, Self::VERSION).and_then(Versioned::contents) {
            Ok(Stored { collections, .. }) => Ok(collections),
            Err(Unreadable::Newer(_)) => Err(message!("collections-other-version")),
            Err(Unreadable::Damaged(error)) => {
                Err(message!("collections-damaged", error = error.to_string()))
            }
        }
    }

    /// All of them, in the order in which they were added.
    pub fn list(&self) -> &[AddedCollection] {
        &self.list
    }

    /// The one called `name`, in any letter case.
    ///
    /// # Errors
    ///
    /// If there is none. The cause names those that there are.
    pub fn named(&self, name: &str) -> Done<&AddedCollection> {
        let found = self.list.iter().find(|added| added.is_called(name));
        found.ok_or_else(|| {
            let names = Vec::from_iter(self.list.iter().map(|added| &*added.name));
            let (count, names) = (names.len(), names.join(", "));
            let name = excerpt(name);
            Failure::Failed(message!("collections-unknown", name, count, names))
        })
    }

    /// Adds a collection, in place of any of its name.
    ///
    /// # Errors
    ///
    /// If its name is empty or too long, or the list cannot be saved.
    pub fn insert(self, mut added: AddedCollection) -> Done {
        added.name = Self::tidy_name(&added.name)?;
        self.replace(&added.name.clone(), Some(added))
    }

    /// Adds a collection whose one file is a copy of `bytes`, kept beside the list.
    ///
    /// # Errors
    ///
    /// As [`Collections::insert`], or if the copy cannot be written.
    pub fn insert_copy(self, mut added: AddedCollection, bytes: &[u8]) -> Done {
        Self::tidy_name(&added.name)?;
        added.paths = vec![self.place_of(bytes)];
        self.data
            .write(&added.paths[0], bytes)
            .map_err(Failure::failed)?;
        self.insert(added)
    }

    /// Takes the one called `name` off the list. The user's files stay, but a copy that was made
    /// for it goes.
    ///
    /// # Errors
    ///
    /// If there is none, or the list cannot be saved.
    pub fn remove(self, name: &str) -> Done {
        self.named(name)?;
        self.replace(name, None)
    }

    fn tidy_name(name: &str) -> Done<String> {
        let (name, most) = (printable(name.trim()), Self::LONGEST_NAME);
        let is_fit = (1..=most).contains(&name.chars().count());
        let unfit = || Failure::usage(message!("collections-bad-name", most));
        is_fit.then_some(name).ok_or_else(unfit)
    }

    /// Fails, and loses nothing, if another program has changed the list since it was read.
    fn replace(mut self, name: &str, added: Option<AddedCollection>) -> Done {
        let replaced = self.list.extract_if(.., |old| old.is_called(name));
        let paths = Vec::from_iter(replaced.flat_map(|old| old.paths));
        self.list.extend(added);
        let stored = Stored {
            version: Self::VERSION,
            collections: &self.list,
        };
        let bytes = serde_json::to_vec_pretty(&stored);
        let bytes =
            bytes.map_err(|error| Failure::unwritable(self.file.path(), error.to_string()))?;
        let saved = self.data.save(&mut self.file, &bytes);
        saved.map_err(Failure::failed)?;
        let spare = paths.iter().filter(|path| self.is_spare_copy(path));
        spare.for_each(|path| self.data.discard(path));
        Ok(())
    }

    /// Where a copy of `bytes` is kept.
    fn place_of(&self, bytes: &[u8]) -> PathBuf {
        let name = format!("{:08x}-{}.pdn", crc32fast::hash(bytes), bytes.len());
        self.folder.join(name)
    }

    /// Whether `path` is a copy, just as it was made, that no collection needs.
    fn is_spare_copy(&self, path: &Path) -> bool {
        // A link can give one file two paths, so its name is enough.
        let holds = |it: &PathBuf| it.file_name() == path.file_name() || path.starts_with(it);
        let is_needed = self.list.iter().flat_map(|it| &it.paths).any(holds);
        let is_copy = || (self.data.contents(path)).is_some_and(|it| self.place_of(&it) == path);
        !is_needed && path.parent() == Some(&self.folder) && is_copy()
    }
}

impl AddedCollection {
    fn is_called(&self, name: &str) -> bool {
        self.name.to_lowercase() == name.trim().to_lowercase()
    }
}
