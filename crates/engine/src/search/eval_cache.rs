//! The evaluations that a thread has lately made.

use super::value::Value;

/// Each word is the upper part of a key, above the position's points.
pub(super) struct EvalCache(Box<[u64; EvalCache::WORDS]>);

impl Default for EvalCache {
    fn default() -> Self {
        Self(bytemuck::zeroed_box())
    }
}

impl EvalCache {
    /// Few enough to stay in a core's own cache.
    const WORDS: usize = 1 << 15;
    const POINTS: u64 = u16::MAX as u64;

    /// Starts to bring the word for `key` from memory.
    #[inline(always)]
    pub(super) fn prefetch(&self, key: u64) {
        prefetch_index::prefetch_index(&self.0[..], key as usize % Self::WORDS);
    }

    /// The value of the position with `key`, from `evaluate` if it is not here.
    #[inline(always)]
    pub(super) fn get_or(&mut self, key: u64, evaluate: impl FnOnce() -> Value) -> Value {
        let word = &mut self.0[key as usize % Self::WORDS];
        if (*word ^ key) > Self::POINTS {
            *word = key & !Self::POINTS | evaluate().points() as u64 & Self::POINTS;
        }
        Value::estimate((*word as i16).into())
    }
}
