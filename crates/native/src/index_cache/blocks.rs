//! A database that is finished.

use super::sealed_file::SealedFile;
use damson_explorer::Blocks;
use redb::{ReadOnlyTable, ReadableDatabase, ReadableTable, TableDefinition};
use std::io;
use std::path::Path;

pub(super) struct DiskBlocks {
    table: ReadOnlyTable<u64, &'static [u8]>,
    _database: redb::ReadOnlyDatabase,
}

impl DiskBlocks {
    pub(super) const TABLE: TableDefinition<'static, u64, &'static [u8]> =
        TableDefinition::new("blocks");
    /// The memory for a database's pages. A block is seldom wanted twice.
    const PAGE_CACHE_BYTES: usize = 4 << 20;

    pub(super) fn builder() -> redb::Builder {
        let mut builder = redb::Builder::new();
        builder.set_cache_size(Self::PAGE_CACHE_BYTES);
        builder
    }

    pub(super) fn open(path: &Path) -> Result<Self, redb::Error> {
        let database = Self::builder().open_read_only_with_backend(SealedFile::open(path)?)?;
        Ok(Self {
            table: database.begin_read()?.open_table(Self::TABLE)?,
            _database: database,
        })
    }
}

impl Blocks for DiskBlocks {
    fn get(&self, number: u64) -> io::Result<Vec<u8>> {
        let found = self.table.get(number).map_err(io::Error::other)?;
        Ok(found.ok_or(io::ErrorKind::NotFound)?.value().to_vec())
    }
}
