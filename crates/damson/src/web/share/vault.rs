//! The files of a shared server, which hold keys and so are for their owner's eyes alone.

use damson_record::SaveFile;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

/// One running server's folder.
pub(super) struct Vault {
    folder: PathBuf,
    _lock: File,
}

impl Vault {
    const VERSION: u64 = 1;
    const EXTENSION: &'static str = "json";
    #[cfg(unix)]
    const FOLDER_MODE: u32 = 0o700;
    #[cfg(unix)]
    const FILE_MODE: u32 = 0o600;

    /// The first folder in `parent` for the program `name` that no other server is using.
    pub(super) fn claim(parent: &Path, name: &str) -> io::Result<Self> {
        let mut slots = (1..).map(|slot: u32| Self::lock(parent.join(format!("{name}-{slot}"))));
        let found = slots.find_map(Result::transpose);
        found.unwrap_or_else(|| Err(io::ErrorKind::NotFound.into()))
    }

    fn lock(folder: PathBuf) -> io::Result<Option<Self>> {
        fs::create_dir_all(&folder)?;
        #[cfg(unix)]
        Self::restrict(&folder, Self::FOLDER_MODE)?;
        let lock = File::create(folder.join("lock"))?;
        let is_taken = matches!(lock.try_lock(), Err(TryLockError::WouldBlock));
        Ok((!is_taken).then_some(Self {
            folder,
            _lock: lock,
        }))
    }

    #[cfg(unix)]
    fn restrict(path: &Path, mode: u32) -> io::Result<()> {
        fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(mode))
    }

    pub(super) fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name).with_extension(Self::EXTENSION)
    }

    /// The files whose names are numbers.
    pub(super) fn numbers(&self) -> Vec<u32> {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let number = |path: PathBuf| {
            path.extension().filter(|it| *it == Self::EXTENSION)?;
            path.file_stem()?.to_str()?.parse().ok()
        };
        entries.filter_map(|entry| number(entry.path())).collect()
    }

    /// What the file `name` holds, if anything. The error says why it cannot be used, and never
    /// quotes it.
    pub(super) fn read<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>, String> {
        let bytes = match fs::read(self.path(name)) {
            Ok(bytes) if bytes.is_empty() => return Ok(None),
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            read => read.map_err(|error| error.to_string())?,
        };
        let damaged = |_| "it is damaged".to_owned();
        let value: Value = serde_json::from_slice(&bytes).map_err(damaged)?;
        match value["version"].as_u64() {
            Some(version) if version > Self::VERSION => Err("it needs a newer Damson".to_owned()),
            Some(_) | None => serde_json::from_value(value).map_err(damaged),
        }
    }

    /// Replaces the file `name` by the fields of `contents`, whole or not at all.
    pub(super) fn write(&self, name: &str, contents: &impl Serialize) -> io::Result<()> {
        let (path, mut value) = (self.path(name), serde_json::to_value(contents)?);
        value["version"] = json!(Self::VERSION);
        // A save keeps the mode that the file has, so the keys are never in a file with another.
        File::options().append(true).create(true).open(&path)?;
        #[cfg(unix)]
        Self::restrict(&path, Self::FILE_MODE)?;
        SaveFile::overwrite(&path, |out| out.write_all(value.to_string().as_bytes()))
    }

    pub(super) fn remove(&self, name: &str) -> io::Result<()> {
        fs::remove_file(self.path(name))
    }
}
