//! A table on disk.

use super::TableError;
use super::material::Material;
use damson_core::Game;
use damson_draughts::{Draughts, Layout};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU16, Ordering};

/// A line that names the format, the rules and the material, then the entries and their checksum,
/// both little-endian.
pub(super) struct TableFile {
    folder: PathBuf,
    path: PathBuf,
    heading: String,
}

impl TableFile {
    /// It goes up when the layout changes.
    const VERSION: u32 = 1;
    /// The entries that are read or written at a time.
    const BATCH: usize = 1 << 16;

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
        let file = File::open(&self.path);
        file.and_then(|mut file| expect(&mut file, self.heading.as_bytes()))
            .is_ok()
    }

    /// Fills `entries`, or fails if the file is not exactly what [`TableFile::write`] leaves.
    pub(super) fn read(&self, entries: &[AtomicU16]) -> io::Result<()> {
        let mut file = File::open(&self.path)?;
        expect(&mut file, self.heading.as_bytes())?;
        let (mut bytes, mut checksum) = (Vec::new(), Checksum::default());
        for batch in entries.chunks(Self::BATCH) {
            bytes.resize(size_of_val(batch), 0);
            file.read_exact(&mut bytes)?;
            checksum.add(&bytes);
            for (entry, pair) in batch.iter().zip(bytes.as_chunks().0) {
                entry.store(u16::from_le_bytes(*pair), Ordering::Relaxed);
            }
        }
        expect(&mut file, &checksum.0.to_le_bytes())?;
        match file.read(&mut [0])? {
            0 => Ok(()),
            _ => Err(ErrorKind::InvalidData.into()),
        }
    }

    /// Replaces the file in one step. An interrupted draft is overwritten by the next one, so
    /// writers take turns.
    pub(super) fn write(&self, entries: &[AtomicU16]) -> Result<(), TableError> {
        let replace = || {
            fs::create_dir_all(&self.folder)?;
            let turn = File::create(self.folder.join("lock"))?;
            turn.lock()?;
            let draft = self.folder.join("draft");
            self.fill(File::create(&draft)?, entries)?;
            fs::rename(draft, &self.path)
        };
        replace().map_err(|cause| TableError::unwritten(&self.path, &cause))
    }

    fn fill(&self, mut file: File, entries: &[AtomicU16]) -> io::Result<()> {
        file.write_all(self.heading.as_bytes())?;
        let mut checksum = Checksum::default();
        for batch in entries.chunks(Self::BATCH) {
            let pair = |entry: &AtomicU16| entry.load(Ordering::Relaxed).to_le_bytes();
            let bytes: Vec<u8> = batch.iter().flat_map(pair).collect();
            checksum.add(&bytes);
            file.write_all(&bytes)?;
        }
        file.write_all(&checksum.0.to_le_bytes())
    }
}

fn expect(file: &mut File, expected: &[u8]) -> io::Result<()> {
    let mut found = vec![0; expected.len()];
    file.read_exact(&mut found)?;
    let mismatch = || ErrorKind::InvalidData.into();
    (found == expected).then_some(()).ok_or_else(mismatch)
}

/// Each step can be undone, so a change to any one word always shows.
#[derive(Default)]
struct Checksum(u64);

impl Checksum {
    const MIXER: u64 = 0x9E37_79B9_7F4A_7C15;

    /// `bytes` must be whole words, as every table is: it has two entries for each placing.
    fn add(&mut self, bytes: &[u8]) {
        for word in bytes.as_chunks().0 {
            let mixed = (self.0 ^ u64::from(u32::from_le_bytes(*word))).wrapping_mul(Self::MIXER);
            self.0 = mixed.rotate_left(u32::BITS).wrapping_add(Self::MIXER);
        }
    }
}
