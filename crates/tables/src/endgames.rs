//! Endgame tables for draughts.
//!
//! 1. [`builder`] works out the [`table`] of one [`material`], from those that its moves lead to.
//! 2. [`packed`] compresses it into the blocks of a [`mod@file`].
//! 3. [`supply`] brings it into the [`cache`]: whole if it is small or has no file, and otherwise a
//!    block at a time, through the [`block_cache`].

mod block;
mod block_cache;
mod builder;
mod cache;
mod distance;
mod entry;
mod error;
mod file;
mod grade;
mod group;
mod index;
mod material;
mod oracle;
mod packed;
mod progress;
mod scope;
mod slot;
mod supply;
mod table;
mod time_budget;

pub use distance::{Distance, Permit};
pub use error::TableError;
pub(crate) use oracle::EndgameOracle;
pub use progress::{Progress, Source};
pub use time_budget::MayGoOn;

use crate::stop::Stop;
use crate::{Verdict, Wdl};
use cache::TableCache;
use damson_draughts::{Clock, Draughts, Layout, Position};
use distance::Stage;
use material::Material;
use rayon::{ThreadPool, ThreadPoolBuilder};
use scope::Scope;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};

/// The folder for tables in the user's cache, if the user has a home. On any system,
/// `XDG_CACHE_HOME` names another cache.
pub fn user_folder() -> Option<PathBuf> {
    let chosen = std::env::var_os("XDG_CACHE_HOME").map(|it| PathBuf::from(it).join("damson"));
    let usual = || directories::ProjectDirs::from("", "", "damson").map(|it| it.cache_dir().into());
    let folder = chosen.filter(|it| it.is_absolute()).or_else(usual)?;
    Some(folder.join("tables"))
}

/// The tables of one rule set on one board. Clones share them.
///
/// Those of fewer than [`Endgames::MOST_PIECES`] are whole in memory, as is any that has no file.
/// The others stay in their files, and share a cache of 64 MiB.
#[derive(Clone)]
pub struct Endgames<L: Layout>(Arc<Shared<L>>);

struct Shared<L: Layout> {
    cache: Arc<TableCache<L>>,
    /// One thread, started at the first miss.
    background: OnceLock<Option<ThreadPool>>,
}

impl<L: Layout> Drop for Shared<L> {
    fn drop(&mut self) {
        // Nobody is left to use the work in the background.
        self.cache.stop.request();
    }
}

impl<L: Layout> Endgames<L> {
    /// The most pieces that tables can be made for with no folder: 5 on 8x8, and 4 on larger
    /// boards. See [`Endgames::most_pieces`] for Turkish rules, and for tables with a folder.
    pub const MOST_PIECES: usize = Scope::in_memory_on(L::SIDE * L::SIDE / 2);

    /// The tables of `game`, with their files under `folder`. Nothing is read or made yet.
    pub fn new(game: &Draughts<L>, folder: Option<PathBuf>) -> Self {
        Self(Arc::new(Shared {
            cache: Arc::new(TableCache::new(game.clone(), folder, Stop::default())),
            background: OnceLock::new(),
        }))
    }

    /// [`Endgames::MOST_PIECES`], or one less where all the squares are played on. With a folder it
    /// is one more on the dark squares of 8x8 and 10x10, but only [`Endgames::make`] makes or mends
    /// those tables. Some rules have tables only for some kinds of piece, and [`Endgames::probe`]
    /// has no answer for the others.
    pub fn most_pieces(&self) -> usize {
        self.0.cache.scope.most
    }

    /// Whether the rules allow tables for the kinds of piece in `position`, which has at most six.
    pub fn has_kinds_of(&self, position: &Position<L::Bits>) -> bool {
        let material = Material::of(position, Self::MOST_PIECES + 2);
        material.is_some_and(|material| self.0.cache.scope.holds(material))
    }

    /// The value of the position `at` with its `clock`, `quiet` plies after the last capture or
    /// move of a man. The position and the clock must be of the tables' own game.
    ///
    /// It waits for one block of a file at most. A table that is not open gives `None`, and a
    /// background thread then opens it, or makes it if it is small or its file is damaged. So the
    /// answers depend on timing, unless [`Endgames::make`] came first.
    #[inline]
    pub fn probe(&self, at: &Position<L::Bits>, clock: Clock, quiet: usize) -> Option<Verdict> {
        self.ask(at, |it| self.0.cache.verdict(it, at, clock, quiet))
    }

    /// As [`Endgames::probe`], for a search that has no use for lengths yet. It reads a far smaller
    /// part of a file, which has no answer where the side to move must capture.
    #[inline]
    pub fn probe_wdl(&self, at: &Position<L::Bits>, clock: Clock, quiet: usize) -> Option<Wdl> {
        self.ask(at, |it| self.0.cache.probe_wdl(it, at, clock, quiet))
    }

    /// What `look` finds in the table of the position `at`, which is sent for if that is nothing.
    #[inline]
    fn ask<T>(&self, at: &Position<L::Bits>, look: impl Fn(Material) -> Option<T>) -> Option<T> {
        let material = self.0.cache.scope.material(at)?;
        look(material).or_else(|| {
            let is_done = self.0.cache.slot(material).is_first_request() && self.send_for(material);
            is_done.then(|| look(material))?
        })
    }

    /// From now on starts no thread: [`Endgames::probe`] itself makes a missing table, for as long
    /// as `may_go_on` says so. One that is left unfinished is begun again after the next call of this,
    /// which must not come during a probe.
    pub fn work_in_place(&self, may_go_on: MayGoOn) {
        self.0.cache.renew_budget(may_go_on);
    }

    /// Whether a win that [`Endgames::probe`] gives as `plies` long, at `clock` and `quiet`, is too
    /// short for any move count to make it longer.
    #[inline]
    pub fn is_length_sure(&self, plies: u16, clock: Clock, quiet: usize) -> bool {
        self.0.cache.is_sure(plies, clock, quiet)
    }

    /// How the win or the loss of `position` is played out. The first three arguments are those of
    /// [`Endgames::probe`], and it is `None` if that has no answer or gives a draw.
    pub fn distance<'a>(
        &'a self,
        position: &Position<L::Bits>,
        clock: Clock,
        quiet: usize,
        may_go_on: Permit<'a>,
    ) -> Option<Distance<'a, L>> {
        self.probe(position, clock, quiet)?;
        let root = Stage::new(*position, clock, quiet);
        Distance::new(&self.0.cache, root, may_go_on)
    }

    /// Has a table fetched, and returns whether that was done on this thread.
    #[cold]
    fn send_for(&self, material: Material) -> bool {
        let start = || ThreadPoolBuilder::new().num_threads(1).build().ok();
        let cache = Arc::clone(&self.0.cache);
        let is_in_place = self.0.cache.budget.is_made();
        if is_in_place {
            cache.fetch(material);
        } else if let Some(thread) = self.0.background.get_or_init(start) {
            thread.spawn(move || cache.fetch(material));
        }
        is_in_place
    }

    /// Opens every table of up to `pieces` pieces, on the threads of the current rayon pool. Files
    /// are checked, and a table that has no sound one is made and, if there is a folder, saved.
    /// `report` hears of each table as it is finished.
    ///
    /// # Errors
    /// If `pieces` is not from 2 to [`Endgames::most_pieces`], if a file cannot be written, or if
    /// the `may_go_on` of [`Endgames::work_in_place`] runs out.
    pub fn make(
        &self,
        pieces: usize,
        report: &(dyn Fn(&Progress) + Sync),
    ) -> Result<(), TableError> {
        let scope = self.0.cache.scope;
        TableError::check_size(pieces, scope.most, L::SIDE)?;
        let (materials, done) = (scope.up_to(pieces), AtomicU64::new(0));
        let total = materials.iter().map(|all| all.positions(scope.area)).sum();
        let make = |material: &Material| {
            let source = self.0.cache.provide(*material)?;
            let positions = material.positions(scope.area);
            let done = done.fetch_add(positions, Ordering::Relaxed) + positions;
            report(&self.0.cache.progress(*material, source, [done, total]));
            Ok(())
        };
        scope.in_turn(&materials, &make)
    }
}
