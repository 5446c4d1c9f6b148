//! The entries of one material, all in memory.

use super::entry::Entry;
use super::index::Index;
use super::material::Material;
use damson_draughts::{Draughts, Layout, Position};
use std::sync::atomic::{AtomicU16, Ordering};

/// An entry for each number of an [`Index`]. They are atomic so that threads can fill in one table.
pub(super) struct Table<L: Layout> {
    pub(super) index: Index<L>,
    entries: Box<[AtomicU16]>,
}

impl<L: Layout> Table<L> {
    /// A table of draws.
    pub(super) fn new(game: &Draughts<L>, material: Material) -> Self {
        let index = Index::new(game, material);
        let entries = (0..index.len()).map(|_| AtomicU16::new(0)).collect();
        Self { index, entries }
    }

    /// The entry of `position`, which must have this table's material.
    #[inline]
    pub(super) fn entry(&self, game: &Draughts<L>, position: &Position<L::Bits>) -> Entry {
        self.get(self.index.number(game, position))
    }

    #[inline]
    pub(super) fn get(&self, number: usize) -> Entry {
        Entry(self.entries[number].load(Ordering::Relaxed))
    }

    /// Stores `entries` from the number `start` on, as far as the table goes.
    pub(super) fn fill(&self, start: usize, entries: impl Iterator<Item = Entry>) {
        for (place, entry) in self.entries.iter().skip(start).zip(entries) {
            place.store(entry.0, Ordering::Relaxed);
        }
    }
}
