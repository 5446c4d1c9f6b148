//! Where files are kept: on a disk, or in a browser.

use damson_record::{SaveError, SaveFile};
use std::any::Any;
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// Keeps other programs from a file until it is dropped.
pub type Lock = Box<dyn Any + Send>;

/// A file, without its contents.
#[derive(Clone, Debug)]
pub struct FileInfo {
    /// Where it is.
    pub path: PathBuf,
    /// When it was written. Copying the data folder changes that, so only caches go by it.
    pub modified: SystemTime,
    /// Its size in bytes.
    pub length: u64,
}

/// The user's files. Every write is whole or not at all, and makes the folders that it needs.
pub trait Storage: Send + Sync {
    /// The folder for all that Damson keeps, unless the user has no home.
    fn root(&self) -> Option<PathBuf>;

    /// The file at `path`, if there is one.
    fn info(&self, path: &Path) -> Option<FileInfo>;

    /// The files directly in `folder`, in no order.
    fn list(&self, folder: &Path) -> Vec<FileInfo>;

    /// The file's first bytes, up to `most`.
    ///
    /// # Errors
    ///
    /// If it cannot be read.
    fn read(&self, path: &Path, most: usize) -> io::Result<Vec<u8>>;

    /// See [`SaveFile::open`].
    ///
    /// # Errors
    ///
    /// If it cannot be read, or is too large.
    fn open(&self, path: &Path) -> io::Result<SaveFile>;

    /// Makes `file` hold `bytes`.
    ///
    /// # Errors
    ///
    /// If it no longer holds what `file` knows of, or cannot be written.
    fn save(&self, file: &mut SaveFile, bytes: &[u8]) -> Result<(), SaveError>;

    /// Replaces whatever is at `path`.
    ///
    /// # Errors
    ///
    /// If it cannot be written.
    fn overwrite(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    /// Moves a file, which keeps its time.
    ///
    /// # Errors
    ///
    /// If it is missing, or cannot be moved.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    /// Deletes a file, if that can be done.
    fn discard(&self, path: &Path);

    /// Makes each of `files`, which are new and in one folder, sooner than one by one.
    ///
    /// # Errors
    ///
    /// If one cannot be written. Others may have been.
    fn create_all(&self, files: &[(PathBuf, Vec<u8>)]) -> io::Result<()> {
        (files.iter()).try_for_each(|(path, bytes)| self.overwrite(path, bytes))
    }

    /// Replaces a file that can be made again, without waiting for the disk or saying how it went.
    fn jot(&self, path: &Path, bytes: &[u8]) {
        let _ = self.overwrite(path, bytes);
    }

    /// When a file in `folder` was last added, replaced or removed, if that is known.
    fn last_change(&self, _folder: &Path) -> Option<SystemTime> {
        None
    }

    /// Whether other programs may change the files meanwhile.
    fn is_shared(&self) -> bool {
        false
    }

    /// The lock that `path` stands for, unless another program has it.
    fn lock(&self, path: &Path) -> Option<Lock>;
}
