//! A file that is finished.

use crate::entry::{Entry, checksum};
use std::cmp::Ordering;
use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek, SeekFrom};
use std::path::Path;
use std::sync::{Mutex, PoisonError};

/// An open file of blocks. It stays as it is, even if another file takes its name.
pub struct BlockReader {
    file: Mutex<File>,
    heading: String,
    /// Where the entries start.
    entries: u64,
    count: u64,
}

impl BlockReader {
    /// The file at `path`, which must start with `heading`.
    ///
    /// # Errors
    ///
    /// If it cannot be read, starts otherwise, or is plainly damaged.
    pub fn open(path: &Path, heading: &str) -> io::Result<Self> {
        let mut file = File::open(path)?;
        if read_at(&mut file, 0, heading.len() as u64)? != heading.as_bytes() {
            return Err(ErrorKind::InvalidData.into());
        }
        let (end, mut count) = (file.seek(SeekFrom::End(-(Entry::WORD as i64)))?, [0; _]);
        file.read_exact(&mut count)?;
        let count = u64::from_le_bytes(count);
        let entries = end.checked_sub(count.saturating_mul(Entry::BYTES));
        Ok(Self {
            file: Mutex::new(file),
            heading: heading.to_owned(),
            entries: entries.ok_or(ErrorKind::InvalidData)?,
            count,
        })
    }

    /// The number of its blocks.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// Exactly the bytes that were put under `number`.
    ///
    /// # Errors
    ///
    /// If there are none, or they are damaged.
    pub fn get(&self, number: u64) -> io::Result<Vec<u8>> {
        let Entry { start, length, .. } = self.find(number)?;
        let mut bytes = self.read(start, length.min(self.entries))?;
        let found = bytes.split_off(bytes.len().saturating_sub(size_of::<u32>()));
        match found == checksum(&self.heading, number, &bytes) {
            true => Ok(bytes),
            false => Err(ErrorKind::InvalidData.into()),
        }
    }

    /// A binary search, which starts where the entry is if the numbers have no gaps.
    fn find(&self, number: u64) -> io::Result<Entry> {
        let (mut low, mut high) = (0, self.count);
        let mut place = number.min(high.saturating_sub(1));
        while low < high {
            let entry = Entry::read(&self.read(self.entries + place * Entry::BYTES, Entry::BYTES)?);
            match entry.number.cmp(&number) {
                Ordering::Equal => return Ok(entry),
                Ordering::Less => low = place + 1,
                Ordering::Greater => high = place,
            }
            place = low.midpoint(high);
        }
        Err(ErrorKind::NotFound.into())
    }

    fn read(&self, start: u64, length: u64) -> io::Result<Vec<u8>> {
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        read_at(&mut file, start, length)
    }
}

fn read_at(file: &mut File, start: u64, length: u64) -> io::Result<Vec<u8>> {
    let mut bytes = vec![0; length as usize];
    file.seek(SeekFrom::Start(start))?;
    file.read_exact(&mut bytes)?;
    Ok(bytes)
}
