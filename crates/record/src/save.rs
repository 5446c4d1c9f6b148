//! Keeps a record on disk.

mod lock;

use crate::{Reader, Record};
use damson_text::{Worded, message};
use lock::SaveLock;
use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::panic::resume_unwind;
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

/// Why a record was not saved. The file is as it was. It displays as a clause that names the file.
#[derive(Debug, thiserror::Error, Worded)]
#[worded("save")]
pub enum SaveError {
    /// The file holds something that this [`SaveFile`] never wrote.
    Occupied(PathBuf),
    /// Something else has written to the file since this [`SaveFile`] did.
    Changed(PathBuf),
    /// The system refused.
    Io {
        /// The file.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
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
/// A save is atomic: after a kill, a power cut or a full disk, the file holds the last good record.
/// It follows symbolic links, and keeps the file's permissions. Of two programs that save to one
/// file at once, one is refused.
#[derive(Clone, Debug)]
pub struct SaveFile {
    path: PathBuf,
    claim: Claim,
}

impl SaveFile {
    const MOST_LINKS: usize = 40;
    const WRITERS: usize = 32;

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
            return Err(io::Error::other(message!("file-too-large")));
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
            let folder = fs::canonicalize(target.parent()?).ok()?;
            Some(folder.join(target.file_name()?))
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
                return Err(SaveError::Io { path, cause: error });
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
        let (target, _lock, old) = Self::lock(path)?;
        old.as_ref().map(|_| writable(&target)).transpose()?;
        put(&target, old.as_ref(), fill).map(|()| flush_folder_of(&target))
    }

    /// Fails with `AlreadyExists` if the file holds what it may not replace.
    fn write(&self, bytes: &[u8]) -> io::Result<()> {
        let (target, _lock, old) = Self::lock(&self.path)?;
        let known = self.contents();
        let (mut found, enough) = (Vec::new(), known.len().max(bytes.len()) as u64 + 1);
        if old.is_some() {
            writable(&target)?.take(enough).read_to_end(&mut found)?;
        }
        if old.is_some() && found == bytes {
            Ok(())
        } else if found.is_empty() || found == known || matches!(self.claim, Claim::Anything) {
            put(&target, old.as_ref(), |out| out.write_all(bytes))?;
            flush_folder_of(&target);
            Ok(())
        } else {
            Err(ErrorKind::AlreadyExists.into())
        }
    }

    /// Makes each of `files`, which must be new and in one folder, whole or not at all. Their waits
    /// for the disk overlap, so that it takes many at a time.
    ///
    /// # Errors
    ///
    /// If one is there already, or the system refuses. Others may have been made.
    pub fn create_all(files: &[(PathBuf, Vec<u8>)]) -> io::Result<()> {
        let create =
            |(path, bytes): &(PathBuf, Vec<u8>)| put(path, None, |out| out.write_all(bytes));
        let shares = files.chunks(files.len().div_ceil(Self::WRITERS).max(1));
        let created = std::thread::scope(|scope| {
            let write = |share: &'_ [_]| share.iter().try_for_each(create);
            let threads = Vec::from_iter(shares.map(|share| scope.spawn(move || write(share))));
            let mut joined = threads.into_iter().map(|thread| thread.join());
            joined.try_for_each(|it| it.unwrap_or_else(|panic| resume_unwind(panic)))
        });
        if let Some((path, _)) = files.first() {
            flush_folder_of(path);
        }
        created
    }

    /// The file that `path` leads to, the lock on it, and what is there now.
    fn lock(path: &Path) -> io::Result<(PathBuf, SaveLock, Option<Metadata>)> {
        // No lock is made beside a device or a folder.
        existing(path)?;
        let target = Self::target(path)?;
        let lock = SaveLock::on(&target)?;
        let old = existing(&target)?;
        Ok((target, lock, old))
    }

    /// Moves a file, and puts the change on the disk.
    ///
    /// # Errors
    ///
    /// If the system refuses.
    pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)?;
        [to, from].into_iter().for_each(flush_folder_of);
        Ok(())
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
        Err(io::Error::other(message!("file-links")))
    }
}

fn existing(path: &Path) -> io::Result<Option<Metadata>> {
    match fs::metadata(path) {
        Ok(found) if found.is_file() => Ok(Some(found)),
        Ok(found) if found.is_dir() => Err(io::Error::other(message!("file-folder"))),
        Ok(_) => Err(io::Error::other(message!("file-not-ordinary"))),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error),
    }
}

/// Has `fill` write a file beside `target`, and renames it once it is safely on the disk.
fn put(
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
    Ok(match old {
        Some(_) => draft.into_temp_path().persist(target),
        None => draft.into_temp_path().persist_noclobber(target),
    }?)
}

/// Windows opens no folder as a file, and some file systems cannot flush one.
fn flush_folder_of(path: &Path) {
    let _ = File::open(path.parent().unwrap_or(path)).and_then(|folder| folder.sync_all());
}

/// The file at `path`, unless it is read-only, which a rename would get past.
fn writable(path: &Path) -> io::Result<File> {
    File::options().read(true).write(true).open(path)
}

/// A temporary file with the permissions of any new file, whose errors do not name it.
fn draft_in(folder: &Path) -> io::Result<NamedTempFile> {
    tempfile::Builder::new()
        .prefix(".damson-")
        .make_in(folder, |path| File::create_new(path))
}
