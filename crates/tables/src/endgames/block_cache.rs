//! The blocks that were last read, and their files.

use super::block::Block;
use super::file::{OpenFile, TableFile};
use super::material::Material;
use damson_core::locked;
use lru::LruCache;
use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex};

/// Blocks by their material's code and their number.
type Shard = LruCache<(usize, usize), Block>;

/// It grows as it is used, and when it is full drops what has gone longest unused.
pub(super) struct BlockCache {
    shards: [Mutex<Shard>; Self::SHARDS],
    /// By their material's code.
    files: Mutex<LruCache<usize, Arc<OpenFile>>>,
}

impl BlockCache {
    /// The most that it holds.
    pub(super) const BYTES: usize = 64 << 20;
    /// Each has a lock of its own, so that threads seldom wait. A prime spreads out blocks that
    /// lie evenly apart.
    const SHARDS: usize = 61;
    const BLOCKS_PER_SHARD: NonZeroUsize =
        NonZeroUsize::new(Self::BYTES / Block::BYTES / Self::SHARDS).unwrap();
    /// Misses come in runs on one table. A match has two caches for each core, and some systems let
    /// a program open only 256 files.
    const OPEN_FILES: NonZeroUsize = NonZeroUsize::new(4).unwrap();

    pub(super) fn new() -> Self {
        let shard = |_| Mutex::new(Shard::sparse(Self::BLOCKS_PER_SHARD));
        Self {
            shards: std::array::from_fn(shard),
            files: Mutex::new(LruCache::new(Self::OPEN_FILES)),
        }
    }

    /// The block `number` from the `file` of `material`. If the file that is open fails, it is
    /// opened afresh, since it may have been mended.
    #[cold]
    pub(super) fn read(
        &self,
        file: &TableFile,
        (material, number): (Material, usize),
    ) -> Option<Block> {
        let kept = locked(&self.files).get(&material.code()).cloned();
        kept.and_then(|open| open.block(number)).or_else(|| {
            let open = Arc::new(file.open()?);
            locked(&self.files).put(material.code(), Arc::clone(&open));
            open.block(number)
        })
    }

    /// What `look` finds in the block `number` of `material`. If that is not here, `read` gives it.
    #[inline]
    pub(super) fn look<T>(
        &self,
        (material, number): (Material, usize),
        read: impl FnOnce() -> Option<Block>,
        look: impl FnOnce(&Block) -> T,
    ) -> Option<T> {
        let shard = &self.shards[(material.code() + number) % Self::SHARDS];
        let mut shard = locked(shard);
        let block = shard.try_get_or_insert((material.code(), number), || read().ok_or(()));
        block.ok().map(look)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::endgames::grade::Grade;
    use damson_core::Game;
    use damson_draughts::{Board8, Draughts, Rules};

    #[test]
    fn a_file_is_kept_open_until_it_fails() {
        let (cache, material) = (BlockCache::new(), Material::up_to(2)[0]);
        let game = Draughts::<Board8>::new(Rules::named("english").unwrap());
        let folder = tempfile::tempdir().unwrap();
        let file = TableFile::new(folder.path(), game.profile(), 1, material);
        let write = |grades: &[Grade]| {
            let block = |grade: &Grade| Block::of_grades(&[*grade]).compress();
            file.write(&Vec::from_iter(grades.iter().map(block)))
                .unwrap();
        };
        let read = |number| cache.read(&file, (material, number)).map(|it| it.grade(0));
        write(&[Grade::Win]);
        assert!(read(0) == Some(Grade::Win));
        write(&[Grade::Loss; 2]);
        assert!(read(0) == Some(Grade::Win));
        assert!([1, 0, 2].map(read) == [Some(Grade::Loss), Some(Grade::Loss), None]);
    }

    #[test]
    fn a_full_cache_keeps_the_block_in_use_and_drops_the_oldest() {
        let (cache, material) = (BlockCache::new(), Material::up_to(2)[0]);
        let holds = |number| cache.look((material, number), || None, |_| ()).is_some();
        let room = BlockCache::BYTES / Block::BYTES;
        for number in 0..2 * room {
            cache.look((material, number), || Some(Block::of_grades(&[])), |_| ());
            assert!(holds(0));
        }
        let held = (0..2 * room).filter(|number| holds(*number)).count();
        assert!(!holds(1) && (room / 2..=room).contains(&held), "{held}");
    }
}
