//! A database that is being written.

use super::blocks::DiskBlocks;
use super::sealed_file::SealedFile;
use crate::disk::Disk;
use damson_explorer::{Blocks, Draft};
use redb::{CompactionMode, Database, WriteTransaction};
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// The fields are dropped in this order, which is the one that they must be closed in.
pub(super) struct DiskDraft {
    transaction: WriteTransaction,
    database: Database,
    scratch: Scratch,
    destination: PathBuf,
}

/// A file name that no other writer uses while the lock is held. The lowest free one is taken, so
/// what a killed writer leaves is cleared by the next.
struct Scratch {
    path: PathBuf,
    _lock: File,
}

impl Scratch {
    fn beside(destination: &Path) -> io::Result<Self> {
        destination.parent().map(Disk::make_private).transpose()?;
        let mut number = 0;
        loop {
            let lock = File::create(destination.with_file_name(format!("{number}.lock")))?;
            let path = destination.with_file_name(format!("{number}.part"));
            match lock.try_lock() {
                Ok(()) => return File::create(&path).map(|_| Self { path, _lock: lock }),
                Err(TryLockError::WouldBlock) => number += 1,
                Err(TryLockError::Error(error)) => return Err(error),
            }
        }
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

impl DiskDraft {
    pub(super) fn new(destination: PathBuf) -> io::Result<Self> {
        let scratch = Scratch::beside(&destination)?;
        let database = DiskBlocks::builder().create(&scratch.path);
        let database = database.map_err(io::Error::other)?;
        Ok(Self {
            transaction: database.begin_write().map_err(io::Error::other)?,
            database,
            scratch,
            destination,
        })
    }

    fn insert(&self, number: u64, bytes: &[u8]) -> Result<(), redb::Error> {
        let mut table = self.transaction.open_table(DiskBlocks::TABLE)?;
        table.insert(number, bytes)?;
        Ok(())
    }

    /// It is opened before it is renamed, since another program may replace it at once.
    fn publish(mut self) -> Result<DiskBlocks, redb::Error> {
        self.transaction.commit()?;
        // The file grows by doubling, so up to half of it is unused.
        self.database.compact(CompactionMode::Balanced)?;
        self.database.close()?;
        SealedFile::seal(&self.scratch.path)?;
        let blocks = DiskBlocks::open(&self.scratch.path)?;
        fs::rename(&self.scratch.path, &self.destination)?;
        Ok(blocks)
    }
}

impl Draft for DiskDraft {
    fn put(&mut self, number: u64, bytes: &[u8]) -> io::Result<()> {
        self.insert(number, bytes).map_err(io::Error::other)
    }

    fn finish(self: Box<Self>) -> io::Result<Arc<dyn Blocks>> {
        Ok(Arc::new(self.publish().map_err(io::Error::other)?))
    }
}
