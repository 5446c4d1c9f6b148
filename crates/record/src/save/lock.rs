//! Keeps two saves to one file apart.

use damson_text::message;
use same_file::Handle;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// A locked file beside the one that is saved, which goes when this is dropped. The saved file
/// itself stays closed, since Windows can replace an open one on only some file systems.
pub(super) struct SaveLock {
    path: PathBuf,
    _held: Handle,
}

impl SaveLock {
    const TRIES: usize = 5000;
    const PAUSE: Duration = Duration::from_millis(1);
    /// Keeps the lock's name within any system's limit. Files that start alike share a lock.
    const NAME_LENGTH: usize = 50;
    /// Windows denies access for a moment to a file that is being deleted.
    const DENIALS: usize = if cfg!(windows) { 100 } else { 0 };

    /// Waits for the lock on `target`, for about five seconds.
    pub(super) fn on(target: &Path) -> io::Result<Self> {
        let name = target.file_name().unwrap_or_default().to_string_lossy();
        let name: String = name.chars().take(Self::NAME_LENGTH).collect();
        let path = target.with_file_name(format!(".{name}.lock"));
        for tries in 0..Self::TRIES {
            match Self::attempt(&path) {
                Ok(Some(_held)) => return Ok(Self { path, _held }),
                Ok(None) => {}
                Err(error) if Self::may_pass(&error, tries) => {}
                Err(error) => return Err(error),
            }
            std::thread::sleep(Self::PAUSE);
        }
        Err(io::Error::other(message!("file-locked")))
    }

    fn may_pass(error: &io::Error, tries: usize) -> bool {
        error.kind() == ErrorKind::PermissionDenied && (0..Self::DENIALS).contains(&tries)
    }

    /// A lock on a file that its last holder has deleted meanwhile is void.
    fn attempt(path: &Path) -> io::Result<Option<Handle>> {
        let mut options = File::options();
        options.write(true).create(true).truncate(false);
        let file = options.open(path)?;
        if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
            return Ok(None);
        }
        let held = Handle::from_file(file)?;
        let is_current = Handle::from_path(path).is_ok_and(|found| found == held);
        Ok(is_current.then_some(held))
    }
}

impl Drop for SaveLock {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}
