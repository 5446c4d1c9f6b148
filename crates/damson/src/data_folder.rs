//! Where Damson keeps what is the user's.

use damson_record::SaveFile;
use std::path::{Path, PathBuf};

/// The place of `name` in the user's data folder, unless the user has no home.
pub(crate) fn path(name: &str) -> Option<PathBuf> {
    let folders = directories::ProjectDirs::from("", "", "damson")?;
    Some(folders.data_dir().join(name))
}

/// Makes the folder of `path`. If this fails, so does the save that follows, which says why.
pub(crate) fn prepare(path: &Path) {
    let _ = path.parent().map(std::fs::create_dir_all);
}

/// Replaces a file there that is no game, whole or not at all.
pub(crate) fn write(path: &Path, bytes: &[u8]) -> Result<(), String> {
    prepare(path);
    let written = SaveFile::overwrite(path, |out| out.write_all(bytes));
    written.map_err(|cause| format!("cannot save to {}: {cause}", path.display()))
}
