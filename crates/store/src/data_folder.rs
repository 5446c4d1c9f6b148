//! Where Damson keeps what is the user's.

use crate::backlog::Backlog;
use crate::storage::{Lock, Storage};
use damson_text::{Message, message};
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;
use web_time::Instant;

/// A handle on the user's [`Storage`].
#[derive(Clone)]
pub struct DataFolder {
    storage: Arc<dyn Storage>,
    /// What could not be saved there yet.
    pub backlog: Backlog,
}

impl DataFolder {
    const LOCK_PAUSE: Duration = Duration::from_millis(1);

    /// The folder in `storage`.
    pub fn new(storage: impl Storage + 'static) -> Self {
        Self {
            storage: Arc::new(storage),
            backlog: Backlog::default(),
        }
    }

    /// The lock that `path` stands for, unless another holder keeps it for longer than `timeout`.
    pub fn wait_for_lock(&self, path: &Path, timeout: Duration) -> Option<Lock> {
        let start = Instant::now();
        loop {
            match self.lock(path) {
                None if start.elapsed() < timeout => std::thread::sleep(Self::LOCK_PAUSE),
                lock => return lock,
            }
        }
    }
    /// The place of `name` in it, unless the user has no home.
    pub fn path(&self, name: &str) -> Option<PathBuf> {
        Some(self.root()?.join(name))
    }

    /// All of the file at `path`, if it can be read.
    pub fn contents(&self, path: &Path) -> Option<Vec<u8>> {
        self.read(path, usize::MAX).ok()
    }

    /// Replaces a file there that is no game, whole or not at all.
    ///
    /// # Errors
    ///
    /// If it cannot be written. The clause names the file.
    pub fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), Message> {
        let written = self.overwrite(path, bytes);
        written.map_err(|cause| message!("unsaved-file", path, cause))
    }
}

impl Deref for DataFolder {
    type Target = dyn Storage;

    fn deref(&self) -> &Self::Target {
        self.storage.as_ref()
    }
}
