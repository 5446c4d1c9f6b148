//! Keeps a record on disk.

use crate::{Reader, Record};
use damson_core::printable;
use same_file::Handle;
use std::fs::{self, File, Metadata, TryLockError};
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;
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
/// symbolic links, and keeps the file's permissions. Of two programs that save to one file at
/// once, one is refused.
#[derive(Clone, Debug)]
pub struct SaveFile {
    path: PathBuf,
    claim: Claim,
}

impl SaveFile {
    const MOST_LINKS: usize = 40;
    const LOCK_TRIES: usize = 1000;
    const LOCK_PAUSE: Duration = Duration::from_millis(5);

    /// A file that is to be new or empty. Nothing is touched until the first save.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        let (path, claim) = (path.into(), Claim::Nothing);
        Self { path, claim }
    }

    /// The file at `path` as it is now, which a save may replace for as long as it stays so.
    ///
    /// # Errors
    ///
    /// If it is not an ordinary file that can be read, or is larger than any one record.
    pub fn open(path: &Path) -> io::Result<Self> {
        if existing(path)?.is_some_and(|found| found.len() > Reader::LARGEST_RECORD as u64) {
            return Err(io::Error::other("it is larger than any one game"));
        }
        Ok(Self::holding(path, fs::read(path)?))
    }

    /// The file at `path`, which a save may replace for as long as it holds `contents`.
    pub fn holding(path: &Path, contents: Vec<u8>) -> Self {
        let (path, claim) = (path.to_owned(), Claim::Contents(contents));
        Self { path, claim }
    }

    /// What it held when it was last saved or opened.
    pub fn contents(&self) -> &[u8] {
        match &self.claim {
            Claim::Contents(known) => known,
            Claim::Nothing | Claim::Anything => &[],
        }
    }

    /// Lets the next save that succeeds replace whatever the file holds.
    pub fn allow_overwrite(&mut self) {
        self.claim = Claim::Anything;
    }

    /// Where it is, as that was given.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether `path` names this same file, even if that is yet to be made.
    pub fn is_at(&self, path: &Path) -> bool {
        let real = |path| {
            let target = Self::target(path).ok()?;
            Some(
                fs::canonicalize(target.parent()?)
                    .ok()?
                    .join(target.file_name()?),
            )
        };
        path == self.path || real(path).is_some_and(|path| Some(path) == real(&self.path))
    }

    /// Makes the file hold `record`.
    ///
    /// # Errors
    ///
    /// If it holds something that was not saved or opened through here, or the system refuses.
    pub fn save(&mut self, record: &Record) -> Result<(), SaveError> {
        self.save_bytes(record.to_string().as_bytes())
    }

    /// Makes the file hold `bytes`, which need not be a record.
    ///
    /// # Errors
    ///
    /// As for [`SaveFile::save`].
    pub fn save_bytes(&mut self, bytes: &[u8]) -> Result<(), SaveError> {
        let path = self.path.clone();
        match (self.write(bytes), &self.claim) {
            (Ok(()), _) => self.claim = Claim::Contents(bytes.to_vec()),
            (Err(error), _) if error.kind() != ErrorKind::AlreadyExists => {
                return Err(SaveError::Io(path, error));
            }
            (Err(_), Claim::Nothing) => return Err(SaveError::Occupied(path)),
            (Err(_), Claim::Contents(_) | Claim::Anything) => return Err(SaveError::Changed(path)),
        }
        Ok(())
    }

    /// Replaces whatever the file at `path` holds by what `fill` writes, whole or not at all. It is
    /// for what is not the user's own work, such as a picture, however large.
    ///
    /// # Errors
    ///
    /// If `fill` fails or the system refuses.
    pub fn overwrite(
        path: &Path,
        fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<()> {
        let (old, target) = (existing(path)?, Self::target(path)?);
        let _lock = old.as_ref().map(|_| Self::lock(&target)).transpose()?;
        replace(&target, old.as_ref(), fill)
    }

    /// Fails with `AlreadyExists` if the file holds what it may not replace.
    fn write(&self, bytes: &[u8]) -> io::Result<()> {
        let (old, target) = (existing(&self.path)?, Self::target(&self.path)?);
        let fill = |out: &mut dyn Write| out.write_all(bytes);
        if old.is_none() {
            return replace(&target, None, fill);
        }
        let (lock, known) = (Self::lock(&target)?, self.contents());
        let (mut found, enough) = (Vec::new(), known.len().max(bytes.len()) as u64 + 1);
        lock.as_file().take(enough).read_to_end(&mut found)?;
        if found == bytes {
            Ok(())
        } else if found.is_empty() || found == known || matches!(self.claim, Claim::Anything) {
            replace(&target, old.as_ref(), fill)
        } else {
            Err(ErrorKind::AlreadyExists.into())
        }
    }

    /// Keeps other saves out. A save puts a new file at `target`, so the lock on the old one is void.
    fn lock(target: &Path) -> io::Result<Handle> {
        for _ in 0..Self::LOCK_TRIES {
            // Opened for writing too, as a rename would get past a file that is read-only.
            let file = File::options().read(true).write(true).open(target)?;
            let is_busy = matches!(file.try_lock(), Err(TryLockError::WouldBlock));
            let held = Handle::from_file(file)?;
            if !is_busy && held == Handle::from_path(target)? {
                return Ok(held);
            }
            std::thread::sleep(Self::LOCK_PAUSE);
        }
        Err(io::Error::other("another program keeps it locked"))
    }

    /// `path` after its links, even if the last one leads to no file yet.
    fn target(path: &Path) -> io::Result<PathBuf> {
        let mut path = std::path::absolute(path)?;
        for _ in 0..Self::MOST_LINKS {
            let Ok(link) = fs::read_link(&path) else {
                return Ok(path);
            };
            path.pop();
            path.push(link);
        }
        Err(io::Error::other("it is behind too many symbolic links"))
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

/// Has `fill` write a file beside `target`, and renames it once it is safely on the disk.
fn replace(
    target: &Path,
    old: Option<&Metadata>,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let draft = draft_in(target.parent().unwrap_or(target))?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    let mut out = BufWriter::new(draft.as_file());
    fill(&mut out)?;
    out.into_inner()?.sync_all()?;
    match old {
        Some(_) => rename_over(draft, target),
        None => Ok(draft.into_temp_path().persist_noclobber(target)?),
    }
}

/// On Windows `NamedTempFile::persist` cannot replace an open file, and our lock keeps `target` open.
fn rename_over(mut draft: NamedTempFile, target: &Path) -> io::Result<()> {
    fs::rename(draft.path(), target)?;
    draft.disable_cleanup(true);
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
