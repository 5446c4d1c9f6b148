//! What is known of one material's table.

use super::packed::Packed;
use super::table::Table;
use crate::Census;
use damson_draughts::Layout;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

/// A table is *here* if it is whole in memory, or has a file that has not been found wanting.
pub(super) struct Slot<L: Layout> {
    pub(super) whole: OnceLock<Arc<Table<L>>>,
    pub(super) census: OnceLock<Census>,
    packed: OnceLock<Box<Packed<L>>>,
    has_failed: AtomicBool,
    is_requested: AtomicBool,
}

impl<L: Layout> Slot<L> {
    pub(super) fn new() -> Self {
        Self {
            whole: OnceLock::new(),
            census: OnceLock::new(),
            packed: OnceLock::new(),
            has_failed: AtomicBool::new(false),
            is_requested: AtomicBool::new(false),
        }
    }

    pub(super) fn is_here(&self) -> bool {
        self.whole.get().is_some() || self.packed().is_some()
    }

    pub(super) fn keep(&self, table: Arc<Table<L>>) {
        self.whole.get_or_init(|| table);
    }

    /// From now on reads the table from its file.
    pub(super) fn trust(&self, packed: Packed<L>) {
        self.packed.get_or_init(|| Box::new(packed));
        self.has_failed.store(false, Relaxed);
    }

    #[inline]
    pub(super) fn packed(&self) -> Option<&Packed<L>> {
        let packed = self.packed.get()?;
        (!self.has_failed()).then_some(packed)
    }

    #[inline]
    pub(super) fn has_failed(&self) -> bool {
        self.has_failed.load(Relaxed)
    }

    /// What `read` finds in the file. If it fails, the table must be asked for again.
    pub(super) fn read<T>(&self, read: impl FnOnce(&Packed<L>) -> Option<T>) -> Option<T> {
        let found = read(self.packed()?);
        if found.is_none() && !self.has_failed.swap(true, Relaxed) {
            self.forget_request();
        }
        found
    }

    /// True only the first time that it is asked.
    #[inline]
    pub(super) fn is_first_request(&self) -> bool {
        // Reading first keeps the searching threads from fighting over the cache line.
        !self.is_requested.load(Relaxed) && !self.is_requested.swap(true, Relaxed)
    }

    pub(super) fn forget_request(&self) {
        self.is_requested.store(false, Relaxed);
    }
}
