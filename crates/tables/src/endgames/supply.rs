//! How tables get into the cache: from their files, or by being made.

use super::builder::Builder;
use super::cache::TableCache;
use super::file::TableFile;
use super::material::Material;
use super::packed::Packed;
use super::table::Table;
use super::{Source, TableError};
use crate::Census;
use damson_core::Game;
use damson_draughts::Layout;
use std::sync::Arc;

/// How much of a file is checked before it is used. Each block is checked anyway, when it is read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Check {
    Start,
    Whole,
}

impl<L: Layout> TableCache<L> {
    fn file(&self, material: Material) -> Option<TableFile> {
        // A browser has no files, and this keeps their code out of its download.
        if cfg!(all(target_family = "wasm", target_os = "unknown")) {
            return None;
        }
        let folder = self.folder.as_deref()?;
        let (profile, edition) = (self.game.profile(), self.game.rules().edition());
        Some(TableFile::new(folder, profile, edition, material))
    }

    pub(super) fn has_file(&self, material: Material) -> bool {
        self.file(material).is_some_and(|file| file.is_current())
    }

    /// Whether it has a file, however old or damaged.
    fn has_any_file(&self, material: Material) -> bool {
        self.file(material).is_some_and(|file| file.exists())
    }

    /// Brings in a table if it is small or has a file. Those that play can lead to come first, so
    /// that a win which is known can be followed to its end.
    #[inline(never)] // Or every crate that probes a table would compile the making of tables again.
    pub(super) fn fetch(&self, material: Material) {
        let is_due = |material: &Material| {
            !self.slot(*material).is_here()
                && (self.scope.is_small(*material) || self.has_any_file(*material))
        };
        if is_due(&material) {
            for next in self.scope.sequels(material.0).into_iter().filter(is_due) {
                match self.slot(next).has_failed() {
                    true => self.bring(next, Check::Whole),
                    false => self.bring(next, Check::Start),
                }
            }
        }
    }

    /// Brings in a table from its file, or else makes it, unless it is huge. It saves none but to
    /// mend a file.
    pub(super) fn bring(&self, material: Material, check: Check) {
        let is_done = self.is_abandoned() || self.open(material, check).is_some();
        if is_done || self.scope.is_huge(material) {
            return;
        }
        if let Some(table) = self.build(material) {
            // A game goes on even if the file cannot be written.
            if !self.has_any_file(material) || self.save(material, &table).is_err() {
                self.slot(material).keep(table);
            }
        }
    }

    /// Brings in a table and sees that its file is sound, if there is a folder.
    pub(super) fn provide(&self, material: Material) -> Result<Source, TableError> {
        let source = match self.open(material, Check::Whole) {
            Some(()) => return Ok(Source::Read),
            None if self.has_any_file(material) => Source::Remade,
            None => Source::Made,
        };
        let table = self.build(material);
        self.save(material, &table.ok_or(TableError::unfinished(material))?)?;
        Ok(source)
    }

    /// Brings in a table from its file, if that passes `check`.
    fn open(&self, material: Material, check: Check) -> Option<()> {
        let (slot, packed) = (self.slot(material), self.packed(material)?);
        let census = packed.census()?;
        if check == Check::Whole && !packed.is_sound() {
            return None;
        }
        slot.census.get_or_init(|| census);
        match self.scope.is_small(material) {
            true => slot.keep(Arc::new(packed.unpack()?)),
            false => slot.trust(packed),
        }
        Some(())
    }

    fn packed(&self, material: Material) -> Option<Packed<L>> {
        let file = self.file(material).filter(TableFile::is_current)?;
        Some(Packed::new(&self.game, material, file))
    }

    /// Writes a table's file, if there is a folder, and brings it in.
    fn save(&self, material: Material, table: &Arc<Table<L>>) -> Result<(), TableError> {
        let (slot, file) = (self.slot(material), self.file(material));
        let packed = file.map(|file| Packed::new(&self.game, material, file));
        if let Some(packed) = &packed {
            packed.write(table, self.census(material))?;
        }
        match packed {
            Some(packed) if !self.scope.is_small(material) => slot.trust(packed),
            _ => slot.keep(Arc::clone(table)),
        }
        Ok(())
    }

    /// The table, made now unless it is in memory. `None` once the cache is abandoned.
    fn build(&self, material: Material) -> Option<Arc<Table<L>>> {
        let slot = self.slot(material);
        slot.whole.get().cloned().or_else(|| {
            let table = Builder::new(self, material)?.build()?;
            slot.census.get_or_init(|| self.count(material, &table));
            Some(Arc::new(table))
        })
    }

    /// A table with all its entries in memory. Those of a file stay only while they are used.
    pub(super) fn whole(&self, material: Material) -> Option<Arc<Table<L>>> {
        let unpack = || self.packed(material)?.unpack().map(Arc::new);
        let find = || self.slot(material).whole.get().cloned().or_else(unpack);
        (!self.is_abandoned()).then(find)?.or_else(|| {
            self.bring(material, Check::Whole);
            find()
        })
    }

    /// The results in a `table` that was just made, whose unused entries look like draws.
    fn count(&self, material: Material, table: &Table<L>) -> Census {
        let mut census = Census::of((0..table.index.len()).map(|it| table.get(it).length()));
        census.longest = census.longest.saturating_sub(self.surplus);
        census.draws = material.positions(self.scope.area) - census.wins - census.losses;
        census
    }
}
