//! The explorer's indexes on disk: a file of blocks for each volume, in the user's cache folder.

use crate::disk::Disk;
use damson_blocks::{BlockReader, BlockWriter};
use damson_explorer::{Blocks, Cache, Draft};
use damson_text::message;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

pub(crate) struct IndexCache {
    /// `None` if the user has no home folder.
    folder: Option<PathBuf>,
}

impl IndexCache {
    const ENDING: &'static str = "index";
    const HEADING: &'static str = "Damson index\n";
    const DAY: Duration = Duration::from_secs(24 * 60 * 60);
    /// An index that has gone unused for so many days is deleted.
    const IDLE_DAYS: u32 = 90;

    pub(crate) fn new() -> Self {
        let folder = damson_tables::user_folder().map(|tables| tables.with_file_name("explorer"));
        Self { folder }
    }

    /// Two names may share a file, since a volume says what it was made from.
    fn path(&self, name: &str) -> Option<PathBuf> {
        let mut hasher = DefaultHasher::new();
        name.hash(&mut hasher);
        let name = format!("{:016x}.{}", hasher.finish(), Self::ENDING);
        Some(self.folder.as_ref()?.join(name))
    }

    fn is_older(path: &Path, days: u32) -> bool {
        let modified = path.metadata().and_then(|about| about.modified());
        modified.is_ok_and(|time| time.elapsed().is_ok_and(|age| age > Self::DAY * days))
    }

    /// A file's time says when it was last used, to within a day.
    fn mark_used(path: &Path) {
        if Self::is_older(path, 1) {
            let file = File::options().write(true).open(path);
            let _ = file.and_then(|file| file.set_modified(SystemTime::now()));
        }
    }

    fn delete_idle(&self) {
        let entries = self.folder.iter().flat_map(fs::read_dir).flatten();
        let paths = entries.flatten().map(|entry| entry.path());
        let indexes = paths.filter(|path| path.extension().is_some_and(|it| it != "lock"));
        for idle in indexes.filter(|path| Self::is_older(path, Self::IDLE_DAYS)) {
            let _ = fs::remove_file(idle);
        }
    }
}

impl Cache for IndexCache {
    fn open(&self, name: &str) -> Option<Arc<dyn Blocks>> {
        let path = self.path(name)?;
        Self::mark_used(&path);
        let reader = BlockReader::open(&path, Self::HEADING).ok()?;
        Some(Arc::new(Finished(reader)))
    }

    fn create(&self, name: &str) -> io::Result<Box<dyn Draft + '_>> {
        let path = self.path(name);
        let path = path.ok_or_else(|| io::Error::other(message!("index-no-home")))?;
        self.delete_idle();
        path.parent().map(Disk::make_private).transpose()?;
        let writer = BlockWriter::create(&path, Self::HEADING)?;
        Ok(Box::new(Unfinished(writer)))
    }
}

struct Finished(BlockReader);

impl Blocks for Finished {
    fn get(&self, number: u64) -> io::Result<Vec<u8>> {
        self.0.get(number)
    }
}

struct Unfinished(BlockWriter);

impl Draft for Unfinished {
    fn put(&mut self, number: u64, bytes: &[u8]) -> io::Result<()> {
        self.0.put(number, bytes)
    }

    fn finish(self: Box<Self>) -> io::Result<Arc<dyn Blocks>> {
        Ok(Arc::new(Finished(self.0.finish()?)))
    }
}
