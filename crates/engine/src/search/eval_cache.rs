//! The evaluations that a thread has lately made.

use super::value::Value;

/// Each word is the upper part of a key, above the position's points.
pub(super) struct EvalCache(Vec<u64>);

impl EvalCache {
    /// Few enough to stay in a core's own cache.
    const MOST: u64 = 1 << 15;
    const POINTS: u64 = u16::MAX as u64;

    /// Room for a search of `nodes` nodes.
    pub(super) fn new(nodes: u64) -> Self {
        let length = nodes.min(Self::MOST).next_power_of_two();
        Self(vec![0; length as usize])
    }

    /// The value of the position with `key`, from `evaluate` if it is not here.
    #[inline(always)]
    pub(super) fn get_or(&mut self, key: u64, evaluate: impl FnOnce() -> Value) -> Value {
        let last = self.0.len() - 1;
        let word = &mut self.0[key as usize & last];
        if (*word ^ key) > Self::POINTS {
            *word = key & !Self::POINTS | evaluate().points() as u64 & Self::POINTS;
        }
        Value::estimate((*word as i16).into())
    }
}
