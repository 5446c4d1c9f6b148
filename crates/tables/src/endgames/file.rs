//! Numbered blocks on disk.

use super::TableError;
use super::block::Block;
use super::material::Material;
use damson_core::Game;
use damson_draughts::{Draughts, Layout};
use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

/// A line that names the format, the rules and the material, then where each block starts and the
/// last one ends, then each block with its checksum. Numbers are little-endian.
///
/// A checksum covers the line and the block's number too. So a block can be trusted by itself,
/// whatever has happened to the file since another was read.
pub(super) struct TableFile {
    folder: PathBuf,
    path: PathBuf,
    heading: String,
}

impl TableFile {
    /// It goes up when the layout changes.
    const VERSION: u32 = 2;
    /// The size of an offset, and of a checksum. The largest table is far from 4 GiB.
    const WORD: usize = size_of::<u32>();
    /// No block takes this much, however badly it compresses.
    const LONGEST_BLOCK: usize = 2 * Block::BYTES;

    pub(super) fn new<L: Layout>(root: &Path, game: &Draughts<L>, material: Material) -> Self {
        let (version, profile) = (Self::VERSION, game.profile());
        let edition = match game.rules().edition() {
            1 => String::new(),
            later => format!(" edition {later}"),
        };
        let game = format!("{}-{}", profile.rules, profile.size);
        let folder = root.join(game.replace(' ', "-"));
        Self {
            path: folder.join(format!("{material}.table")),
            folder,
            heading: format!("Damson endgame table {version} {game} {material}{edition}\n"),
        }
    }

    pub(super) fn exists(&self) -> bool {
        self.path.exists()
    }

    /// Whether it is there, and of today's format and rules.
    pub(super) fn is_current(&self) -> bool {
        let read = |mut file| read_at(&mut file, 0, self.heading.len());
        let heading = File::open(&self.path).and_then(read);
        heading.is_ok_and(|heading| heading == self.heading.as_bytes())
    }

    /// Whether it is exactly what [`TableFile::write`] leaves of so many `blocks`.
    pub(super) fn is_sound(&self, blocks: usize) -> bool {
        let check = |mut file: File| {
            (0..blocks).all(|number| self.compressed(&mut file, number).is_some())
                && file.read(&mut [0]).is_ok_and(|more| more == 0)
        };
        self.is_current() && File::open(&self.path).is_ok_and(check)
    }

    /// The block `number`, if it is sound. No file is kept open, as there can be more tables than
    /// a program may have files, and another program may replace one.
    pub(super) fn block(&self, number: usize) -> Option<Block> {
        Block::expand(&self.compressed(&mut File::open(&self.path).ok()?, number)?)
    }

    fn compressed(&self, file: &mut File, number: usize) -> Option<Vec<u8>> {
        let ends = read_at(file, self.offset_of_start(number), 2 * Self::WORD).ok()?;
        let [start, end] = [0, 1].map(|it| u32::from_le_bytes(ends.as_chunks().0[it]) as usize);
        let length = end.checked_sub(start)?.min(Self::LONGEST_BLOCK);
        let mut bytes = read_at(file, start, length).ok()?;
        let checksum = bytes.split_off(length.checked_sub(Self::WORD)?);
        (checksum == self.checksum(number, &bytes)).then_some(bytes)
    }

    /// Where the file says at which offset the block `number` starts.
    fn offset_of_start(&self, number: usize) -> usize {
        self.heading.len() + number * Self::WORD
    }

    fn checksum(&self, number: usize, bytes: &[u8]) -> [u8; Self::WORD] {
        let mut hasher = crc32fast::Hasher::new();
        hasher.update(self.heading.as_bytes());
        hasher.update(&(number as u32).to_le_bytes());
        hasher.update(bytes);
        hasher.finalize().to_le_bytes()
    }

    /// Replaces the file with compressed `blocks`, in one step. An interrupted draft is overwritten
    /// by the next one, so writers take turns.
    pub(super) fn write(&self, blocks: &[Box<[u8]>]) -> Result<(), TableError> {
        let replace = || {
            fs::create_dir_all(&self.folder)?;
            let turn = File::create(self.folder.join("lock"))?;
            turn.lock()?;
            let draft = self.folder.join("draft");
            self.fill(BufWriter::new(File::create(&draft)?), blocks)?;
            fs::rename(draft, &self.path)
        };
        replace().map_err(|cause| TableError::unwritten(&self.path, &cause))
    }

    fn fill(&self, mut file: impl Write, blocks: &[Box<[u8]>]) -> io::Result<()> {
        file.write_all(self.heading.as_bytes())?;
        let lengths = blocks.iter().map(|block| block.len() + Self::WORD);
        let mut offset = 0;
        for length in std::iter::once(self.offset_of_start(blocks.len() + 1)).chain(lengths) {
            offset += length as u32;
            file.write_all(&offset.to_le_bytes())?;
        }
        for (number, block) in blocks.iter().enumerate() {
            file.write_all(block)?;
            file.write_all(&self.checksum(number, block))?;
        }
        file.flush()
    }
}

fn read_at(file: &mut File, offset: usize, length: usize) -> io::Result<Vec<u8>> {
    let mut bytes = vec![0; length];
    file.seek(SeekFrom::Start(offset as u64))?;
    file.read_exact(&mut bytes)?;
    Ok(bytes)
}
