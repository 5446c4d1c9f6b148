//! A file that shows any damage when the damaged part is read.
//!
//! redb trusts a file that was closed properly, and may panic if it has been damaged since. Its own
//! check reads the whole file, which takes too long for every question.

use redb::{BackendError, StorageBackend};
use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::sync::{Mutex, PoisonError};

/// Pages, and after them the checksum of each. It can only be read.
#[derive(Debug)]
pub(super) struct SealedFile {
    file: Mutex<File>,
    pages: u64,
}

impl SealedFile {
    const PAGE: u64 = 4096;
    const CHECKSUM: u64 = size_of::<u32>() as u64;
    const BUFFER_BYTES: usize = 1 << 20;

    /// Adds the checksums to the file at `path`, which must be of whole pages.
    pub(super) fn seal(path: &Path) -> io::Result<()> {
        let file = File::options().read(true).append(true).open(path)?;
        let mut reader = BufReader::with_capacity(Self::BUFFER_BYTES, &file);
        let (mut page, mut checksums) = ([0; Self::PAGE as usize], Vec::new());
        for _ in 0..file.metadata()?.len().div_ceil(Self::PAGE) {
            reader.read_exact(&mut page)?;
            checksums.extend(Self::checksum(&page));
        }
        (&file).write_all(&checksums)
    }

    pub(super) fn open(path: &Path) -> io::Result<Self> {
        let file = File::open(path)?;
        Ok(Self {
            pages: file.metadata()?.len() / (Self::PAGE + Self::CHECKSUM),
            file: Mutex::new(file),
        })
    }

    fn checksum(page: &[u8]) -> [u8; Self::CHECKSUM as usize] {
        crc32fast::hash(page).to_le_bytes()
    }

    fn sound_pages(&self, first: u64, count: u64) -> io::Result<Vec<u8>> {
        let pages = self.bytes(first * Self::PAGE, count * Self::PAGE)?;
        let place = self.pages * Self::PAGE + first * Self::CHECKSUM;
        let expected = self.bytes(place, count * Self::CHECKSUM)?;
        let found = pages.chunks(Self::PAGE as usize).flat_map(Self::checksum);
        let is_sound = found.eq(expected);
        Ok(is_sound
            .then_some(pages)
            .ok_or(io::ErrorKind::InvalidData)?)
    }

    fn bytes(&self, offset: u64, length: u64) -> io::Result<Vec<u8>> {
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        let mut bytes = vec![0; length as usize];
        file.seek(SeekFrom::Start(offset))?;
        file.read_exact(&mut bytes).map(|()| bytes)
    }

    fn refuse() -> Result<(), BackendError> {
        Err(io::Error::from(io::ErrorKind::PermissionDenied).into())
    }
}

impl StorageBackend for SealedFile {
    fn len(&self) -> Result<u64, BackendError> {
        Ok(self.pages * Self::PAGE)
    }

    fn read(&self, offset: u64, out: &mut [u8]) -> Result<(), BackendError> {
        let (first, skipped) = (offset / Self::PAGE, offset % Self::PAGE);
        let count = (skipped + out.len() as u64).div_ceil(Self::PAGE);
        let pages = self.sound_pages(first, count)?;
        out.copy_from_slice(&pages[skipped as usize..][..out.len()]);
        Ok(())
    }

    fn set_len(&self, _: u64) -> Result<(), BackendError> {
        Self::refuse()
    }

    fn sync_data(&self) -> Result<(), BackendError> {
        Self::refuse()
    }

    fn write(&self, _: u64, _: &[u8]) -> Result<(), BackendError> {
        Self::refuse()
    }
}
