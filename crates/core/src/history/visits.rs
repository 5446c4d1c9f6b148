//! Counts positions by their keys.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::hash::{BuildHasherDefault, Hasher};

/// How often each position has stood.
#[derive(Clone, Default)]
pub(super) struct Visits(HashMap<u64, usize, BuildHasherDefault<KeyHasher>>);

impl Visits {
    #[inline]
    pub(super) fn of(&self, key: u64) -> usize {
        self.0.get(&key).copied().unwrap_or(0)
    }

    pub(super) fn add(&mut self, key: u64) {
        *self.0.entry(key).or_default() += 1;
    }

    /// Takes back one [`Visits::add`] of `key`.
    pub(super) fn remove(&mut self, key: u64) {
        if let Entry::Occupied(mut count) = self.0.entry(key) {
            *count.get_mut() -= 1;
            if *count.get() == 0 {
                count.remove();
            }
        }
    }
}

/// A key is a well-mixed hash already, and a search asks for one at every quiet node.
#[derive(Default)]
struct KeyHasher(u64);

impl Hasher for KeyHasher {
    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        for byte in bytes {
            self.0 = self.0.rotate_left(u8::BITS) ^ u64::from(*byte);
        }
    }

    #[inline]
    fn write_u64(&mut self, key: u64) {
        self.0 = key;
    }
}
