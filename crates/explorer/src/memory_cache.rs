//! Indexes that last as long as the program.

use crate::{Blocks, Cache, Draft};
use damson_core::locked;
use std::collections::HashMap;
use std::io;
use std::sync::{Arc, Mutex};

/// A [`Cache`] for a host with no database. An index takes three or four times its games' text.
#[derive(Default)]
pub struct MemoryCache(Mutex<HashMap<String, Arc<dyn Blocks>>>);

#[derive(Default)]
struct HeldBlocks(HashMap<u64, Vec<u8>>);

struct MemoryDraft<'a> {
    cache: &'a MemoryCache,
    name: String,
    blocks: HeldBlocks,
}

impl Cache for MemoryCache {
    fn open(&self, name: &str) -> Option<Arc<dyn Blocks>> {
        locked(&self.0).get(name).cloned()
    }

    fn create(&self, name: &str) -> io::Result<Box<dyn Draft + '_>> {
        Ok(Box::new(MemoryDraft {
            cache: self,
            name: name.to_owned(),
            blocks: HeldBlocks::default(),
        }))
    }
}

impl Blocks for HeldBlocks {
    fn get(&self, number: u64) -> io::Result<Vec<u8>> {
        Ok(self.0.get(&number).ok_or(io::ErrorKind::NotFound)?.clone())
    }
}

impl Draft for MemoryDraft<'_> {
    fn put(&mut self, number: u64, bytes: &[u8]) -> io::Result<()> {
        self.blocks.0.insert(number, bytes.to_vec());
        Ok(())
    }

    fn finish(self: Box<Self>) -> io::Result<Arc<dyn Blocks>> {
        let blocks: Arc<dyn Blocks> = Arc::new(self.blocks);
        locked(&self.cache.0).insert(self.name, Arc::clone(&blocks));
        Ok(blocks)
    }
}
