//! Where Damson keeps what is the user's.

use crate::storage::Storage;
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// A handle on the user's [`Storage`].
#[derive(Clone)]
pub struct DataFolder(pub Arc<dyn Storage>);

impl DataFolder {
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
    pub fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), String> {
        let written = self.overwrite(path, bytes);
        written.map_err(|cause| format!("cannot save to {}: {cause}", path.display()))
    }
}

impl Deref for DataFolder {
    type Target = dyn Storage;

    fn deref(&self) -> &Self::Target {
        self.0.as_ref()
    }
}
