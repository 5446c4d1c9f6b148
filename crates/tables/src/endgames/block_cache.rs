//! The blocks that were last read.

use super::block::Block;
use super::material::Material;
use damson_core::locked;
use lru::LruCache;
use std::num::NonZeroUsize;
use std::sync::Mutex;

/// Blocks by their material's code and their number.
type Shard = LruCache<(usize, usize), Block>;

/// It grows as it is used, and when it is full drops what has gone longest unused.
pub(super) struct BlockCache([Mutex<Shard>; BlockCache::SHARDS]);

impl BlockCache {
    /// The most that it holds.
    pub(super) const BYTES: usize = 64 << 20;
    /// Each has a lock of its own, so that threads seldom wait. A prime spreads out blocks that
    /// lie evenly apart.
    const SHARDS: usize = 61;
    const BLOCKS_PER_SHARD: NonZeroUsize =
        NonZeroUsize::new(Self::BYTES / Block::BYTES / Self::SHARDS).unwrap();

    pub(super) fn new() -> Self {
        let shard = |_| Mutex::new(Shard::sparse(Self::BLOCKS_PER_SHARD));
        Self(std::array::from_fn(shard))
    }

    /// What `look` finds in the block `number` of `material`. If that is not here, `read` gives it.
    #[inline]
    pub(super) fn look<T>(
        &self,
        (material, number): (Material, usize),
        read: impl FnOnce() -> Option<Block>,
        look: impl FnOnce(&Block) -> T,
    ) -> Option<T> {
        let shard = &self.0[(material.code() + number) % Self::SHARDS];
        let mut shard = locked(shard);
        let block = shard.try_get_or_insert((material.code(), number), || read().ok_or(()));
        block.ok().map(look)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
