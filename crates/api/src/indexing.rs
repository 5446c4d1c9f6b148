//! What the explorer keeps between requests.

use damson_core::locked;
use damson_explorer::{Index, MemoryCache};
use std::collections::hash_map::{Entry, HashMap};
use std::io;
use std::sync::{Arc, Mutex};
use std::time::Duration;

#[derive(Default)]
pub(crate) struct Indexing {
    /// For the opened file, and for everything if the platform has no cache.
    pub(crate) memory: Arc<MemoryCache>,
    /// The sources that some request is indexing, and how far each has come, from 0 to 1.
    shares: Mutex<HashMap<String, f64>>,
}

/// Keeps other requests from doing the same work.
struct Claim<'a>(&'a Indexing, &'a str);

impl Indexing {
    /// A site has one thread for all its requests, so a long job is left to the page to ask for again.
    const SLICE: Duration = Duration::from_millis(100);

    /// Works on the `index` of `source` for a moment, or for one volume if that takes longer.
    /// Returns how far it has come, unless it is complete.
    pub(crate) fn advance(&self, source: &str, index: &mut Index) -> io::Result<Option<f64>> {
        if index.is_complete() {
            return Ok(None);
        }
        match locked(&self.shares).entry(source.to_owned()) {
            Entry::Occupied(other) => return Ok(Some(*other.get())),
            Entry::Vacant(free) => _ = free.insert(fraction(index.coverage())),
        }
        let _claim = Claim(self, source);
        let deadline = damson_store::now() + Self::SLICE;
        index.extend(|| damson_store::now() > deadline)?;
        Ok((!index.is_complete()).then(|| fraction(index.coverage())))
    }

    pub(crate) fn note(&self, source: &str, done: u64, total: u64) {
        if let Some(share) = locked(&self.shares).get_mut(source) {
            *share = fraction((done, total));
        }
    }

    pub(crate) fn share(&self, source: &str) -> Option<f64> {
        locked(&self.shares).get(source).copied()
    }
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        locked(&self.0.shares).remove(self.1);
    }
}

fn fraction((done, total): (u64, u64)) -> f64 {
    (done as f64 / total.max(1) as f64).min(1.0)
}
