//! A table on disk.

use super::TableError;
use super::block::Block;
use super::material::Material;
use damson_blocks::{BlockReader, BlockWriter};
use damson_core::Profile;
use std::path::{Path, PathBuf};

/// Compressed blocks, under a heading that names the format, the rules and the material.
pub(super) struct TableFile {
    folder: PathBuf,
    path: PathBuf,
    heading: String,
}

/// A table's file as it was when it was opened, even if another program has since replaced it.
pub(super) struct OpenFile(BlockReader);

impl OpenFile {
    /// The block `number`, if it is sound.
    pub(super) fn block(&self, number: usize) -> Option<Block> {
        Block::expand(&self.0.get(number as u64).ok()?)
    }
}

impl TableFile {
    /// It goes up when the layout changes.
    const VERSION: u32 = 3;

    pub(super) fn new(root: &Path, profile: &Profile, edition: u8, material: Material) -> Self {
        let version = Self::VERSION;
        let edition = match edition {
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
        self.open().is_some()
    }

    /// Whether it has just so many `blocks`, and all are sound.
    pub(super) fn is_sound(&self, blocks: usize) -> bool {
        let has_all = |file: &BlockReader| (0..file.count()).all(|it| file.get(it).is_ok());
        (self.open()).is_some_and(|OpenFile(file)| file.count() == blocks as u64 && has_all(&file))
    }

    pub(super) fn open(&self) -> Option<OpenFile> {
        BlockReader::open(&self.path, &self.heading)
            .ok()
            .map(OpenFile)
    }

    /// Replaces the file with compressed `blocks`, in one step.
    pub(super) fn write(&self, blocks: &[Box<[u8]>]) -> Result<(), TableError> {
        let replace = || {
            std::fs::create_dir_all(&self.folder)?;
            let mut writer = BlockWriter::create(&self.path, &self.heading)?;
            for (number, block) in (0..).zip(blocks) {
                writer.put(number, block)?;
            }
            writer.finish().map(drop)
        };
        replace().map_err(|cause| TableError::unwritten(&self.path, &cause))
    }
}
