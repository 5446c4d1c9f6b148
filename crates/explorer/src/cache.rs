//! Where a host keeps its indexes.

use std::io;
use std::sync::Arc;

/// Named sets of numbered blocks. A set may be lost at any time, but never seen half made.
pub trait Cache: Send + Sync {
    /// The set called `name`, which may be any text, if there is one that can be opened.
    fn open(&self, name: &str) -> Option<Arc<dyn Blocks>>;

    /// Begins a set that takes the place of any called `name` once it is finished.
    ///
    /// # Errors
    /// If there is no place for it.
    fn create(&self, name: &str) -> io::Result<Box<dyn Draft + '_>>;
}

/// A finished set. It stays as it is, even if another takes its name.
pub trait Blocks: Send + Sync {
    /// Exactly the bytes that were put under `number`.
    ///
    /// # Errors
    /// If there are none, or they are damaged.
    fn get(&self, number: u64) -> io::Result<Vec<u8>>;
}

/// A set that is being made. Dropping it abandons it.
pub trait Draft {
    /// Adds a block, whose `number` must be new.
    ///
    /// # Errors
    /// If it cannot be written.
    fn put(&mut self, number: u64, bytes: &[u8]) -> io::Result<()>;

    /// Gives the set its name, and opens it.
    ///
    /// # Errors
    /// If it cannot be written.
    fn finish(self: Box<Self>) -> io::Result<Arc<dyn Blocks>>;
}
