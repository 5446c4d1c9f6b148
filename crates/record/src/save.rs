//! Keeps a record on disk.

use crate::Record;
use damson_core::printable;
use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

/// Why a record was not saved. The file is as it was. It displays as a clause that names the file.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SaveError {
    /// The file holds something that this [`SaveFile`] never wrote.
    #[error("{} already holds another game or something else, and was left alone", shown(.0))]
    Occupied(PathBuf),
    /// Something else has written to the file since this [`SaveFile`] did.
    #[error("{} has been changed by another program, and was left alone", shown(.0))]
    Changed(PathBuf),
    /// The system refused.
    #[error("cannot save to {}: {}", shown(.0), .1)]
    Io(PathBuf, io::Error),
}

/// What a save may write over, besides an empty file.
#[derive(Clone, Debug)]
enum Claim {
    Nothing,
    /// These bytes, which we wrote or read.
    Contents(Vec<u8>),
    Anything,
}

/// The file that one game is kept in.
///
/// A save is atomic: after a kill or a full disk, the file holds the last good record. It follows
/// symbolic links, and keeps the file's permissions.
#[derive(Clone, Debug)]
pub struct SaveFile {
    path: PathBuf,
    claim: Claim,
}

impl SaveFile {
    const MOST_LINKS: usize = 40;

    /// A file that is to be new or empty. Nothing is touched until the first save.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        let (path, claim) = (path.into(), Claim::Nothing);
        Self { path, claim }
    }

    pub(crate) fn holding(path: &Path, contents: Vec<u8>) -> Self {
        let (path, claim) = (path.to_owned(), Claim::Contents(contents));
        Self { path, claim }
    }

    /// Lets the next save that succeeds replace whatever the file holds.
    pub fn allow_overwrite(&mut self) {
        self.claim = Claim::Anything;
    }

    /// Where it is, as that was given.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether `path` names this same file.
    pub fn is_at(&self, path: &Path) -> bool {
        let real = |path| fs::canonicalize(path).ok();
        path == self.path || real(path).is_some_and(|path| Some(path) == real(&self.path))
    }

    /// Makes the file hold `record`, unless it holds something that was not saved through here.
    pub fn save(&mut self, record: &Record) -> Result<(), SaveError> {
        let failed = |error| SaveError::Io(self.path.clone(), error);
        let text = record.to_string().into_bytes();
        let old = existing(&self.path).map_err(failed)?;
        let target = self.target().map_err(failed)?;
        if old.is_some() && !self.may_replace(&target, &text).map_err(failed)? {
            return Err(match self.claim {
                Claim::Nothing => SaveError::Occupied(self.path.clone()),
                _ => SaveError::Changed(self.path.clone()),
            });
        }
        replace(&target, old.as_ref(), &text).map_err(failed)?;
        self.claim = Claim::Contents(text);
        Ok(())
    }

    /// The path after its links, even if the last one leads to no file yet.
    fn target(&self) -> io::Result<PathBuf> {
        let mut path = std::path::absolute(&self.path)?;
        for _ in 0..Self::MOST_LINKS {
            let Ok(link) = fs::read_link(&path) else {
                return Ok(path);
            };
            path.pop();
            path.push(link);
        }
        Err(io::Error::other("it is behind too many symbolic links"))
    }

    fn may_replace(&self, target: &Path, text: &[u8]) -> io::Result<bool> {
        // Opened for writing too, as a rename would get past a file that is read-only.
        let file = File::options().read(true).write(true).open(target)?;
        let known = match &self.claim {
            Claim::Anything => return Ok(true),
            Claim::Nothing => &[][..],
            Claim::Contents(known) => known,
        };
        let mut found = Vec::new();
        let enough = known.len().max(text.len()) as u64 + 1;
        file.take(enough).read_to_end(&mut found)?;
        Ok(found.is_empty() || found == known || found == text)
    }
}

fn existing(path: &Path) -> io::Result<Option<Metadata>> {
    match fs::metadata(path) {
        Ok(found) if found.is_file() => Ok(Some(found)),
        Ok(found) if found.is_dir() => Err(io::Error::other("it is a folder")),
        Ok(_) => Err(io::Error::other("it is not an ordinary file")),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error),
    }
}

/// Writes `text` beside `target`, and renames it once it is safely on the disk.
fn replace(target: &Path, old: Option<&Metadata>, text: &[u8]) -> io::Result<()> {
    let mut draft = draft_in(target.parent().unwrap_or(target))?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file_mut().write_all(text)?;
    draft.as_file().sync_all()?;
    match old {
        Some(_) => draft.persist(target)?,
        None => draft.persist_noclobber(target)?,
    };
    Ok(())
}

/// A temporary file with the permissions of any new file, whose errors do not name it.
fn draft_in(folder: &Path) -> io::Result<NamedTempFile> {
    tempfile::Builder::new()
        .prefix(".damson-")
        .make_in(folder, |path| File::create_new(path))
}

pub(crate) fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}
