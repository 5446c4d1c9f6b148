//! The user's files on a disk.

use damson_record::{SaveError, SaveFile};
use damson_store::{FileInfo, Lock, Storage};
use directories::ProjectDirs;
use std::fs::{self, File, Metadata, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// The storage of a program.
pub struct Disk;

impl Disk {
    /// Enough for most files to be read in one call.
    const USUAL_BYTES: usize = 4096;
    /// The rights of everyone but the owner.
    #[cfg(unix)]
    const OTHERS: u32 = 0o077;

    /// Makes `folder` if need be, for its owner's eyes alone. On Windows a user's folders are so.
    ///
    /// # Errors
    ///
    /// If it cannot be made or changed.
    pub fn make_private(folder: &Path) -> io::Result<()> {
        fs::create_dir_all(folder)?;
        #[cfg(unix)]
        {
            use std::os::unix::fs::PermissionsExt;
            let mode = fs::metadata(folder)?.permissions().mode();
            if mode & Self::OTHERS != 0 {
                fs::set_permissions(folder, PermissionsExt::from_mode(mode & !Self::OTHERS))?;
            }
        }
        Ok(())
    }

    /// Opens `path` to write, and keeps what it holds.
    fn open_in_place(path: &Path) -> io::Result<File> {
        let mut options = File::options();
        options.write(true).create(true).truncate(false).open(path)
    }

    /// Makes the folder of `path`. If this fails, so does the write that follows, which says why.
    fn prepare(&self, path: &Path) {
        let _ = self.root().map(|root| Self::make_private(&root));
        let _ = path.parent().map(fs::create_dir_all);
    }

    fn describe(path: PathBuf, about: Metadata) -> Option<FileInfo> {
        (!about.is_dir()).then_some(FileInfo {
            path,
            modified: about.modified().ok()?,
            length: about.len(),
        })
    }
}

impl Storage for Disk {
    /// `XDG_DATA_HOME` counts on any system, so that tests can keep out of the user's own games.
    fn root(&self) -> Option<PathBuf> {
        let chosen = std::env::var_os("XDG_DATA_HOME").map(|it| Path::new(&it).join("damson"));
        let usual = || Some(ProjectDirs::from("", "", "damson")?.data_dir().to_owned());
        chosen.filter(|it| it.is_absolute()).or_else(usual)
    }

    fn info(&self, path: &Path) -> Option<FileInfo> {
        Self::describe(path.to_owned(), fs::metadata(path).ok()?)
    }

    fn list(&self, folder: &Path) -> Vec<FileInfo> {
        let entries = Vec::from_iter(fs::read_dir(folder).into_iter().flatten().flatten());
        let describe = |entry: &fs::DirEntry| Self::describe(entry.path(), entry.metadata().ok()?);
        let found = damson_store::in_shares(&entries, || describe);
        found.into_iter().flatten().collect()
    }

    fn read(&self, path: &Path, most: usize) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::with_capacity(Self::USUAL_BYTES);
        File::open(path)?
            .take(most as u64)
            .read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn open(&self, path: &Path) -> io::Result<SaveFile> {
        SaveFile::open(path)
    }

    fn save(&self, file: &mut SaveFile, bytes: &[u8]) -> Result<(), SaveError> {
        self.prepare(file.path());
        file.save_bytes(bytes)
    }

    fn overwrite(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.prepare(path);
        SaveFile::overwrite(path, |out| out.write_all(bytes))
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.prepare(to);
        SaveFile::rename(from, to)
    }

    fn discard(&self, path: &Path) {
        let _ = fs::remove_file(path);
    }

    fn create_all(&self, files: &[(PathBuf, Vec<u8>)]) -> io::Result<()> {
        files.first().inspect(|(path, _)| self.prepare(path));
        SaveFile::create_all(files)
    }

    fn jot(&self, path: &Path, bytes: &[u8]) {
        // Emptying a file first would make some file systems flush it.
        let _ = Self::open_in_place(path).and_then(|mut file| {
            file.write_all(bytes)?;
            file.set_len(bytes.len() as u64)
        });
    }

    fn last_change(&self, folder: &Path) -> Option<SystemTime> {
        fs::metadata(folder).ok()?.modified().ok()
    }

    fn is_shared(&self) -> bool {
        true
    }

    /// Where no lock can be made, the first write says what is wrong.
    fn lock(&self, path: &Path) -> Option<Lock> {
        self.prepare(path);
        // Windows may refuse to empty a file that is locked.
        let file = Self::open_in_place(path).ok();
        let is_taken = |file: &File| matches!(file.try_lock(), Err(TryLockError::WouldBlock));
        (!file.as_ref().is_some_and(is_taken)).then(|| Box::new(file) as Lock)
    }
}
