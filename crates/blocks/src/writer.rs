//! A file that is being written.

use crate::entry::{Entry, checksum};
use crate::reader::BlockReader;
use std::fs::{self, File, TryLockError};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

/// Writes under another name, so that a kill leaves no half of a file, and any number of programs
/// read or make files at once without waiting for each other. Dropping it abandons the file.
pub struct BlockWriter {
    out: BufWriter<File>,
    draft: Draft,
    destination: PathBuf,
    heading: String,
    entries: Vec<Entry>,
    length: u64,
}

/// A file name that no other writer uses while the lock is held. The lowest free one is taken, so
/// what a killed writer leaves is cleared by the next.
struct Draft {
    path: PathBuf,
    _lock: File,
}

impl BlockWriter {
    /// Begins a file that starts with `heading`, for `destination`, whose folder must exist.
    ///
    /// # Errors
    ///
    /// If nothing can be written there.
    pub fn create(destination: &Path, heading: &str) -> io::Result<Self> {
        let draft = Draft::beside(destination)?;
        let mut out = BufWriter::new(File::create(&draft.path)?);
        out.write_all(heading.as_bytes())?;
        Ok(Self {
            out,
            draft,
            destination: destination.to_owned(),
            heading: heading.to_owned(),
            entries: Vec::new(),
            length: heading.len() as u64,
        })
    }

    /// Adds a block, whose `number` must be new.
    ///
    /// # Errors
    ///
    /// If it cannot be written.
    pub fn put(&mut self, number: u64, bytes: &[u8]) -> io::Result<()> {
        let checksum = checksum(&self.heading, number, bytes);
        self.out.write_all(bytes)?;
        self.out.write_all(&checksum)?;
        let (start, length) = (self.length, (bytes.len() + checksum.len()) as u64);
        self.entries.push(Entry {
            number,
            start,
            length,
        });
        self.length += length;
        Ok(())
    }

    /// Gives the file its name, in place of any other, and opens it.
    ///
    /// # Errors
    ///
    /// If it cannot be written.
    pub fn finish(mut self) -> io::Result<BlockReader> {
        self.entries.sort_unstable();
        let words = self.entries.iter().flat_map(|entry| entry.words());
        for word in words.chain([self.entries.len() as u64]) {
            self.out.write_all(&word.to_le_bytes())?;
        }
        self.out.flush()?;
        // Once it is renamed, another program may replace it.
        let reader = BlockReader::open(&self.draft.path, &self.heading)?;
        fs::rename(&self.draft.path, &self.destination)?;
        Ok(reader)
    }
}

impl Draft {
    fn beside(destination: &Path) -> io::Result<Self> {
        let mut number = 0;
        loop {
            let lock = File::create(destination.with_file_name(format!("{number}.lock")))?;
            let path = destination.with_file_name(format!("{number}.part"));
            match lock.try_lock() {
                Ok(()) => return Ok(Self { path, _lock: lock }),
                Err(TryLockError::WouldBlock) => number += 1,
                Err(TryLockError::Error(error)) => return Err(error),
            }
        }
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}
