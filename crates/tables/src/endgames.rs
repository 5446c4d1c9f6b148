//! Endgame tables for draughts.

mod builder;
mod cache;
mod distance;
mod entry;
mod error;
mod file;
mod group;
mod loan;
mod material;
mod oracle;
mod progress;
mod scope;
mod table;

pub use error::TableError;
pub use loan::Patience;
pub(crate) use oracle::EndgameOracle;
pub use progress::{Progress, Source};

use crate::Verdict;
use crate::stop::Stop;
use cache::TableCache;
use damson_draughts::{Clock, Draughts, Layout, Position};
use distance::{Distance, Stage};
use material::Material;
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};
use scope::Scope;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

/// The folder for tables in the user's cache, if the user has a home. On any system,
/// `XDG_CACHE_HOME` names another cache.
pub fn user_folder() -> Option<PathBuf> {
    let chosen = std::env::var_os("XDG_CACHE_HOME").map(|it| PathBuf::from(it).join("damson"));
    let usual = || directories::ProjectDirs::from("", "", "damson").map(|it| it.cache_dir().into());
    let folder = chosen.filter(|it| it.is_absolute()).or_else(usual)?;
    Some(folder.join("tables"))
}

/// The tables of one rule set on one board. Clones share them.
#[derive(Clone)]
pub struct Endgames<L: Layout>(Arc<Shared<L>>);

struct Shared<L: Layout> {
    cache: Arc<TableCache<L>>,
    /// One thread, started at the first miss.
    background: OnceLock<Option<ThreadPool>>,
}

impl<L: Layout> Drop for Shared<L> {
    fn drop(&mut self) {
        self.cache.abandon();
    }
}

impl<L: Layout> Endgames<L> {
    /// The most pieces that tables can be made for: 5 on 8x8, and 4 on larger boards. See
    /// [`Endgames::most_pieces`] for Turkish rules.
    pub const MOST_PIECES: usize = Scope::most_on(L::SIDE * L::SIDE / 2);
    /// The most pieces for which tables are made unasked, in memory.
    pub const SMALL_PIECES: usize = Self::MOST_PIECES - 1;
    /// A wait for tables asks this often whether to go on.
    const PAUSE: Duration = Duration::from_micros(50);

    /// The tables of `game`, with their files under `folder`. Nothing is read or made yet.
    pub fn new(game: &Draughts<L>, folder: Option<PathBuf>) -> Self {
        Self(Arc::new(Shared {
            cache: Arc::new(TableCache::new(game.clone(), folder, Stop::default())),
            background: OnceLock::new(),
        }))
    }

    /// [`Endgames::MOST_PIECES`], or one less where all the squares are played on. Some rules have
    /// tables only for some kinds of piece, and [`Endgames::probe`] has no answer for the others.
    pub fn most_pieces(&self) -> usize {
        self.0.cache.scope.most
    }

    /// The value of `position` at `clock`, `quiet` plies after the last capture or move of a man.
    /// The position and the clock must be of the tables' own game.
    ///
    /// It never waits. A table that is not in memory gives `None`, and a background thread then
    /// reads it, or makes it if it is small or its file is damaged. So the answers depend on
    /// timing, unless [`Endgames::make`] came first.
    #[inline]
    pub fn probe(
        &self,
        position: &Position<L::Bits>,
        clock: Clock,
        quiet: usize,
    ) -> Option<Verdict> {
        let material = self.0.cache.scope.material(position)?;
        let verdict = self.0.cache.verdict(material, position, clock, quiet);
        if verdict.is_none() && self.0.cache.is_first_request(material) {
            self.fetch_later(vec![material]);
        }
        verdict
    }

    /// From now on starts no thread: [`Endgames::probe`] itself makes a missing table, for as long
    /// as `patience` lasts. One that is left unfinished is begun again after the next call of this,
    /// which must not come during a probe.
    pub fn work_in_place(&self, patience: Patience) {
        self.0.cache.lend(patience);
    }

    /// Whether a win that [`Endgames::probe`] gives as `plies` long, at `clock` and `quiet`, is too
    /// short for any move count to make it longer.
    #[inline]
    pub fn is_length_sure(&self, plies: u16, clock: Clock, quiet: usize) -> bool {
        self.0.cache.is_sure(plies, clock, quiet)
    }

    /// The plies that a win or a loss really takes with every move count, be it slow or not.
    /// The first three arguments are those of [`Endgames::probe`].
    ///
    /// This is a search, which asks `may_go_on` before each position that it expands and keeps,
    /// and while it waits for the tables that `position` leads to. It gives `None` if that says no,
    /// if the position is drawn, or if [`Endgames::probe`] has no answer.
    pub fn real_length(
        &self,
        position: &Position<L::Bits>,
        clock: Clock,
        quiet: usize,
        may_go_on: &mut dyn FnMut() -> bool,
    ) -> Option<u16> {
        self.probe(position, clock, quiet)?;
        self.await_sequels(self.0.cache.scope.material(position)?, may_go_on)?;
        let root = Stage {
            position: *position,
            clock,
            quiet,
        };
        Distance::new(&self.0.cache, root, may_go_on)?.plies(root)
    }

    fn await_sequels(&self, material: Material, may_go_on: &mut dyn FnMut() -> bool) -> Option<()> {
        let missing = self.0.cache.missing_sequels(material);
        if !missing.is_empty() {
            let fetching = self.fetch_later(missing);
            if self.0.cache.loan.is_made() {
                return (!self.0.cache.is_abandoned()).then_some(());
            }
            while fetching.recv_timeout(Self::PAUSE) == Err(RecvTimeoutError::Timeout) {
                may_go_on().then_some(())?;
            }
        }
        Some(())
    }

    /// The channel closes when the work is over.
    #[cold]
    fn fetch_later(&self, materials: Vec<Material>) -> Receiver<()> {
        let start = || ThreadPoolBuilder::new().num_threads(1).build().ok();
        let (cache, (working, fetching)) = (Arc::clone(&self.0.cache), mpsc::channel());
        let fetch = move || {
            let _working = working;
            for material in materials {
                cache.fetch(material, cache.scope.most - 1);
            }
        };
        if self.0.cache.loan.is_made() {
            fetch();
        } else if let Some(thread) = self.0.background.get_or_init(start) {
            thread.spawn(fetch);
        }
        fetching
    }

    /// Brings every table of up to `pieces` pieces into memory, on the threads of the current
    /// rayon pool. Sound files are read, and the rest are made and, if there is a folder, saved.
    /// `report` hears of each table as it is finished.
    ///
    /// # Errors
    /// If `pieces` is not from 2 to [`Endgames::most_pieces`], or a file cannot be written.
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
        let mut stages = materials.chunk_by(|one, other| one.stage() == other.stage());
        stages.try_for_each(|stage| stage.par_iter().try_for_each(make))
    }
}
