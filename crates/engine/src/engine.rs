//! The facade over the search.

use crate::domains::{Job, Kit, Learner, Searcher, dispatch};
use crate::lab::{Evaluation, Recipe};
use crate::network::Network;
use crate::search::{Experience, Manner, Search, SearchDomain, Table};
use crate::{Control, Limits, Report, Tables};
use damson_core::{GameState, History, Profile};
use std::sync::Arc;
use web_time::Instant;

/// A searcher for any game. It remembers what it has searched, in a table of
/// fixed size, until it is cleared or given other rules.
pub struct Engine {
    table: Table,
    /// That of each thread.
    team: Vec<Experience>,
    tables: Option<Tables>,
    /// The game that the table's entries and the network belong to.
    profile: Option<Profile>,
    network: Option<Arc<Network<i16>>>,
    pub(crate) manner: Manner,
    pub(crate) recipe: Recipe,
}

impl Default for Engine {
    /// An engine with the usual table and one thread.
    fn default() -> Self {
        Self::new(Self::USUAL_TABLE_MIB, 1)
    }
}

impl Engine {
    /// The size of the default engine's table, in MiB.
    pub const USUAL_TABLE_MIB: usize = 16;
    /// The largest table, in MiB.
    pub const MOST_TABLE_MIB: usize = 16_384;
    /// The most threads.
    pub const MOST_THREADS: usize = 256;
    /// More would only queue, and each must have its turn before a search can end.
    const THREADS_PER_CORE: usize = 4;

    /// An engine with a table of `table_mib` MiB, that searches on `threads` threads. Each is
    /// brought to between 1 and its maximum, and the table is halved until the system grants it.
    /// No more than four threads run for each core.
    pub fn new(table_mib: usize, threads: usize) -> Self {
        Self {
            table: Table::new(table_mib.clamp(1, Self::MOST_TABLE_MIB)),
            team: Self::team(Self::useful_threads(threads)),
            tables: Some(Tables::default()),
            profile: None,
            network: None,
            manner: Manner::default(),
            recipe: Recipe::default(),
        }
    }

    fn team(threads: usize) -> Vec<Experience> {
        (0..threads).map(|_| Experience::default()).collect()
    }

    fn useful_threads(wanted: usize) -> usize {
        if wanted <= 1 {
            return 1;
        }
        let cores = std::thread::available_parallelism().map_or(wanted, usize::from);
        let most = cores.saturating_mul(Self::THREADS_PER_CORE);
        wanted.min(most).min(Self::MOST_THREADS)
    }

    /// The same engine with other endgame `tables` than the default ones, or with none.
    #[must_use]
    pub fn with_tables(self, tables: Option<Tables>) -> Self {
        Self { tables, ..self }
    }

    /// The same engine with the learned evaluation wherever there is one, as is usual, or else with
    /// the hand-written one alone.
    #[must_use]
    pub fn with_learning(mut self, learned: bool) -> Self {
        self.clear();
        self.recipe.evaluation = match learned {
            true => Evaluation::Shipped,
            false => Evaluation::Handwritten,
        };
        self
    }

    /// Forgets every earlier search.
    pub fn clear(&mut self) {
        if self.profile.take().is_some() {
            self.table.clear();
            self.team = Self::team(self.team.len());
        }
    }

    /// Finds the best move of `game`, even if that is drawn by repetition or count.
    ///
    /// However soon it is stopped, it returns `None` only if there is no legal move, or if `game`
    /// is from outside Damson and has no [`searcher`](crate::searcher).
    pub fn search(
        &mut self,
        game: &GameState,
        limits: Limits,
        control: &Control,
    ) -> Option<Report> {
        self.run(game, limits, control, None)
    }

    /// As [`Engine::search`], and calls `progress` each time that it finishes a depth.
    pub fn search_with_progress(
        &mut self,
        game: &GameState,
        limits: Limits,
        control: &Control,
        progress: &mut dyn FnMut(&Report),
    ) -> Option<Report> {
        self.run(game, limits, control, Some(progress))
    }

    fn run(
        &mut self,
        game: &GameState,
        limits: Limits,
        control: &Control,
        progress: Option<&mut dyn FnMut(&Report)>,
    ) -> Option<Report> {
        self.prepare(game, limits, control);
        let own = self.tables.as_ref().filter(|_| !limits.is_repeatable());
        let (network, tables) = (self.network.as_deref(), self.recipe.tables.as_ref().or(own));
        let job = Searching {
            search: Search::new(&mut self.table, limits, control, self.manner),
            recipe: &self.recipe,
            team: &mut self.team,
            progress,
        };
        job.start(game, Kit { network, tables })
    }

    fn prepare(&mut self, game: &GameState, limits: Limits, control: &Control) {
        if self.profile.as_ref() != Some(game.profile()) {
            self.clear();
            self.profile = Some(game.profile().clone());
            self.network = self.recipe.network(game);
        }
        let time = control.time_limit().or(limits.time_limit());
        (self.table).expect(limits.nodes, time.map(|it| it.span(Instant::now())));
        if cfg!(target_family = "wasm")
            && let Some(tables) = &mut self.tables
        {
            tables.share_search(control, limits.time_limit());
        }
    }
}

pub(crate) struct Searching<'a, 'b> {
    search: Search<'a>,
    recipe: &'a Recipe,
    team: &'a mut [Experience],
    progress: Option<&'b mut dyn FnMut(&Report)>,
}

impl Searching<'_, '_> {
    fn start(self, game: &GameState, kit: Kit) -> Option<Report> {
        match game.searcher() {
            Some(own) => own.downcast::<Searcher>().ok()?(game, self),
            None => dispatch(game, kit, self)?,
        }
    }

    pub(crate) fn search<U: SearchDomain>(
        mut self,
        domain: &U,
        history: &History<U::Game>,
    ) -> Option<Report> {
        self.search.tuning = self.recipe.tuning(U::TUNING);
        self.search.run(domain, history, self.team, self.progress)
    }
}

impl Job for Searching<'_, '_> {
    type Output = Option<Report>;

    fn run<U: Learner>(self, domain: &U, history: &History<U::Game>) -> Option<Report> {
        self.search(domain, history)
    }
}
