//! The tables in memory, and how more get there.

use super::builder::Builder;
use super::entry::Entry;
use super::file::TableFile;
use super::loan::{Loan, Patience};
use super::material::Material;
use super::scope::Scope;
use super::table::Table;
use super::{Progress, Source, TableError};
use crate::stop::Stop;
use crate::value::Value;
use crate::{Census, Verdict};
use damson_core::{Draws, Game, Goal};
use damson_draughts::{Clock, Draughts, Layout, Position};
use std::path::PathBuf;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

struct Slot<L: Layout> {
    table: OnceLock<Box<Table<L>>>,
    is_requested: AtomicBool,
}

/// A place for the table of each material.
pub(super) struct TableCache<L: Layout> {
    game: Draughts<L>,
    pub(super) scope: Scope,
    /// The plies that every length has too many. An entry is a win if its length is odd, so where
    /// the player with no move wins, that counts as a move.
    surplus: u16,
    /// Whether no number of moves draws a game, or lets a draw be claimed.
    is_timeless: bool,
    folder: Option<PathBuf>,
    slots: Vec<Slot<L>>,
    stop: Stop,
    pub(super) loan: Loan,
}

impl<L: Layout> TableCache<L> {
    pub(super) fn new(game: Draughts<L>, folder: Option<PathBuf>, stop: Stop) -> Self {
        let slot = |_| Slot {
            table: OnceLock::new(),
            is_requested: AtomicBool::new(false),
        };
        let counts_nothing = game.safe_plies(game.start_clock(&game.start())).is_none();
        Self {
            scope: Scope::of(&game),
            surplus: (game.rules().goal() == Goal::GiveAway).into(),
            is_timeless: counts_nothing && game.profile().draws == Draws::Automatic,
            game,
            folder,
            slots: (0..Material::CODES).map(slot).collect(),
            stop,
            loan: Loan::default(),
        }
    }

    pub(super) fn game(&self) -> &Draughts<L> {
        &self.game
    }

    /// Stops the work in the background, since nobody is left to use it.
    pub(super) fn abandon(&self) {
        self.stop.request();
    }

    pub(super) fn is_abandoned(&self) -> bool {
        self.stop.is_requested() || self.loan.has_run_out()
    }

    /// Lets the tables that the last loan left unfinished be asked for again.
    pub(super) fn lend(&self, patience: Patience) {
        self.loan.renew(patience);
        for slot in &self.slots {
            slot.is_requested.store(false, Ordering::Relaxed);
        }
    }

    /// True only the first time that it is asked of `material`.
    #[inline]
    pub(super) fn is_first_request(&self, material: Material) -> bool {
        let flag = &self.slots[material.code()].is_requested;
        // Reading first keeps the searching threads from fighting over the cache line.
        !flag.load(Ordering::Relaxed) && !flag.swap(true, Ordering::Relaxed)
    }

    #[inline]
    fn table(&self, material: Material) -> Option<&Table<L>> {
        self.slots[material.code()].table.get().map(Box::as_ref)
    }

    /// The plies until a count draws the game, or else until a draw can be claimed.
    #[inline]
    pub(super) fn room(&self, clock: Clock, quiet: usize) -> u8 {
        let quiet = if self.is_timeless { 0 } else { quiet };
        let until_claim = usize::from(Entry::LONGEST_STRETCH).saturating_sub(quiet) as u8;
        let left = self.game.plies_left(clock);
        left.map_or(until_claim, |left| left.min(Entry::LONGEST_STRETCH))
    }

    /// Whether no count can get in the way of a win in `plies`, so that it takes no longer.
    #[inline]
    pub(super) fn is_sure(&self, plies: u16, clock: Clock, quiet: usize) -> bool {
        let safe = self.game.safe_plies(clock);
        self.is_timeless || plies <= safe.unwrap_or_else(|| self.room(clock, quiet)).into()
    }

    #[inline]
    pub(super) fn verdict(
        &self,
        material: Material,
        position: &Position<L::Bits>,
        clock: Clock,
        quiet: usize,
    ) -> Option<Verdict> {
        let entry = self.table(material)?.entry(&self.game, position);
        Some(entry.verdict(self.room(clock, quiet), self.surplus))
    }

    /// As [`TableCache::verdict`], for any position that a move of the tables leads to.
    pub(super) fn verdict_of(
        &self,
        at: &Position<L::Bits>,
        clock: Clock,
        quiet: usize,
    ) -> Option<Verdict> {
        match self.scope.material(at) {
            Some(material) => self.verdict(material, at, clock, quiet),
            None => Some(Entry::over(self.end()).verdict(0, self.surplus)),
        }
    }

    /// The length of a position in which the side to move has no move.
    #[inline]
    pub(super) fn end(&self) -> Value {
        match self.surplus {
            0 => Value::LOST,
            plies => Value::win(plies),
        }
    }

    /// The entry of `position`, which a move has led to. Its table must be here.
    #[inline]
    pub(super) fn successor(&self, position: &Position<L::Bits>) -> Entry {
        let Some(material) = self.scope.material(position) else {
            return Entry::over(self.end());
        };
        let table = self.table(material).expect("smaller tables come first");
        table.entry(&self.game, position)
    }

    fn file(&self, material: Material) -> Option<TableFile> {
        let folder = self.folder.as_deref()?;
        Some(TableFile::new(folder, &self.game, material))
    }

    pub(super) fn has_file(&self, material: Material) -> bool {
        self.file(material).is_some_and(|file| file.is_current())
    }

    /// The tables that play can lead to from `material` and that are not here, the smallest first.
    pub(super) fn missing_sequels(&self, material: Material) -> Vec<Material> {
        let mut sequels = self.scope.up_to(material.pieces());
        sequels.retain(|next| next.follows(material.0) && self.table(*next).is_none());
        sequels
    }

    /// Brings in a table if it has a file or at most `small` pieces, and mends a bad file.
    pub(super) fn fetch(&self, material: Material, small: usize) {
        let file = self.file(material).filter(TableFile::exists);
        let is_due = file.is_some() || material.pieces() <= small;
        if !is_due || self.is_abandoned() || self.table(material).is_some() {
            return;
        }
        if file.as_ref().is_some_and(|file| self.read(material, file)) {
            return;
        }
        self.fetch_successors(material, &mut Vec::new());
        if let (Some(table), Some(file)) = (self.build(material), file) {
            // A game goes on even if the cache cannot be written.
            file.write(table.entries()).ok();
        }
    }

    /// Brings in every table that play can lead to from `material`, but for those `seen`.
    fn fetch_successors(&self, material: Material, seen: &mut Vec<Material>) {
        for next in material.successors() {
            if self.scope.holds(next) && !seen.contains(&next) {
                seen.push(next);
                self.fetch_successors(next, seen);
                self.fetch(next, usize::MAX);
            }
        }
    }

    /// Brings in a table and sees that its file is sound. Those of earlier stages must be here.
    pub(super) fn provide(&self, material: Material) -> Result<Source, TableError> {
        let file = self.file(material);
        let source = match &file {
            Some(file) if self.read(material, file) => return Ok(Source::Read),
            Some(file) if file.exists() => Source::Remade,
            Some(_) | None => Source::Made,
        };
        if let (Some(table), Some(file)) = (self.build(material), file) {
            file.write(table.entries())?;
        }
        Ok(source)
    }

    /// Whether `file` was sound, so that its table is now here.
    fn read(&self, material: Material, file: &TableFile) -> bool {
        let table = file.exists().then(|| Table::new(&self.game, material));
        let sound = table.filter(|table| file.read(table.entries()).is_ok());
        sound.map(|table| self.keep(material, table)).is_some()
    }

    /// The table, made now if it is not here. `None` once the cache is abandoned.
    fn build(&self, material: Material) -> Option<&Table<L>> {
        let build = || Some(self.keep(material, Builder::new(self, material).build()?));
        self.table(material).or_else(build)
    }

    fn keep(&self, material: Material, table: Table<L>) -> &Table<L> {
        let slot = &self.slots[material.code()];
        slot.table.get_or_init(|| Box::new(table))
    }

    /// The results in a table, move counts aside. Unused entries look like draws.
    pub(super) fn census(&self, material: Material) -> Census {
        let lengths = self.table(material).into_iter().flat_map(Table::lengths);
        let mut census = Census::of(lengths);
        let copies = if material.0[0] == material.0[1] { 2 } else { 1 };
        census.longest = census.longest.saturating_sub(self.surplus);
        census.wins /= copies;
        census.losses /= copies;
        census.draws = material.positions(self.scope.area) - census.wins - census.losses;
        census
    }

    pub(super) fn progress(
        &self,
        material: Material,
        source: Source,
        [done, total]: [u64; 2],
    ) -> Progress {
        Progress {
            name: material.to_string(),
            pieces: material.0.map(|army| army.pieces),
            source,
            positions: material.positions(self.scope.area),
            longest: self.census(material).longest,
            done,
            total,
        }
    }
}
