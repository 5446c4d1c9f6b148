//! One search for every game. It knows a game only as a `Game` and a [`SearchDomain`].
//!
//! 1. [`root`] deepens a ply at a time, each in a narrow window around the last value.
//! 2. [`search_thread`] makes a move, and settles what needs no search: an end, a draw or a table's value.
//! 3. [`node`] tries the transposition [`table`], then pruning, and then the moves in [`order`].
//!    It opens with the steps of one node.
//! 4. [`quiescence`] plays out the captures where the depth runs out, and evaluates.
//!
//! Where a count or a repetition draws, [`root`] prefers a move that would also hold without it.
//! In a game that good players draw, [`pressure`] chooses among the root's drawing moves.
//!
//! Threads search the same tree and share the [`Table`], and their [`claims`] keep them off each other's
//! moves. The first decides when to stop and what to play.

mod claims;
mod domain;
mod eval_cache;
mod experience;
mod frame;
mod node;
mod order;
mod pages;
mod pressure;
mod progress;
mod quiescence;
mod root;
mod search_thread;
mod table;
mod tuning;
mod value;

pub(crate) use domain::{Known, Move, Position, SearchDomain, Tension, Threats};
pub(crate) use experience::Experience;
pub(crate) use frame::Frame;
pub(crate) use table::Table;
pub(crate) use tuning::Tuning;
pub(crate) use value::Value;

use crate::limits::TimeLimit;
use crate::{Control, Limits, Report};
use claims::Claims;
use damson_core::History;
use root::Root;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::thread;
use table::SharedTable;
use web_time::{Duration, Instant};

/// How a search falls short of its best, to be a fair opponent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Manner {
    /// Whether it looks at its own move alone, and overlooks every reply.
    pub(crate) short_sighted: bool,
    /// The most points by which it may fancy one move over another.
    pub(crate) whim: i32,
    /// Decides which moves it fancies.
    pub(crate) seed: u64,
}

impl Manner {
    fn restrict(self, limits: Limits) -> Limits {
        if self.short_sighted {
            limits.depth(1)
        } else {
            limits
        }
    }
}

/// The work of the helper with this number, from 1.
type Help<'a> = &'a (dyn Fn(usize, &mut Experience) -> Option<()> + Sync);

/// What the threads of one search share.
pub(crate) struct Search<'a> {
    table: SharedTable<'a>,
    /// None, if it has one thread.
    claims: Option<Box<Claims>>,
    limits: Limits,
    control: &'a Control,
    manner: Manner,
    pub(crate) tuning: Tuning,
    started: Instant,
    time_limit: Option<TimeLimit>,
    nodes: AtomicU64,
    finished: AtomicBool,
}

impl<'a> Search<'a> {
    /// The depth that is enough to give an only move a score and a reply.
    const ONLY_MOVE_DEPTH: u32 = 4;

    /// An analysis, or a search of a lopsided position, is exhaustive until it has visited this many
    /// nodes, or this fraction of its limit. Pruning trusts the evaluation, and so is slow to see a
    /// short win that starts with a sacrifice.
    const EXHAUSTIVE_NODES: u64 = 30_000;
    const EXHAUSTIVE_SHARE: u64 = 30;
    /// The lead, in points, that makes a position lopsided.
    const LOPSIDED: i32 = 300;
    /// A search of fewer nodes has none to spare for pressing.
    const FEWEST_PRESSING_NODES: u64 = 100_000;
    /// A search without a limit, as on the opponent's time, presses as if it had this many.
    const NOTIONAL_NODES: u64 = 2_000_000;
    /// How long after the deadline lines are still written out in full.
    const GRACE: Duration = Duration::from_millis(50);

    /// A search whose time starts now.
    pub(crate) fn new(
        table: &'a mut Table,
        limits: Limits,
        control: &'a Control,
        manner: Manner,
    ) -> Self {
        Self {
            table: table.lend(),
            claims: None,
            limits: manner.restrict(limits),
            control,
            manner,
            tuning: Tuning::CHECKERS,
            started: Instant::now(),
            time_limit: limits.time_limit(),
            nodes: AtomicU64::new(0),
            finished: AtomicBool::new(false),
        }
    }

    /// Searches the last position of `history`, unless it has no move, on a thread for each of `team`.
    pub(crate) fn run<U: SearchDomain>(
        &mut self,
        domain: &U,
        history: &History<U::Game>,
        team: &mut [Experience],
        mut progress: Option<&mut dyn FnMut(&Report)>,
    ) -> Option<Report> {
        let (leader, helpers) = team.split_first_mut()?;
        self.claims = (!helpers.is_empty()).then(|| Box::new(Claims::new()));
        let mut root = Root::new((self, domain, history), leader)?;
        let help = |number, experience: &mut _| {
            Root::new((self, domain, history), experience).map(|root| root.help(number))
        };
        self.on_threads(helpers, &mut || root.lead(progress.take()), &help);
        Some(root.report())
    }

    /// Has the `helpers` `help` until `lead` returns. It is not generic, to be compiled once.
    fn on_threads(&self, helpers: &mut [Experience], lead: &mut dyn FnMut(), help: Help) {
        thread::scope(|scope| {
            for (number, experience) in (1..).zip(helpers).take_while(|_| self.may_go_on()) {
                // Setting up takes long on a huge board, so a helper that starts too late does nothing.
                let work = move || self.may_go_on().then(|| help(number, experience));
                // A thread that the system refuses only makes the search slower.
                let _ = thread::Builder::new().spawn_scoped(scope, work);
            }
            let _finish = Finish(&self.finished);
            lead();
        });
    }

    fn may_go_on(&self) -> bool {
        self.account(0) > 0
    }

    /// The best move and its value, on one thread and without the cost of a report.
    pub(crate) fn best<U: SearchDomain>(
        &self,
        domain: &U,
        history: &History<U::Game>,
        experience: &mut Experience,
    ) -> Option<(Move<U>, Value)> {
        let mut root = Root::new((self, domain, history), experience)?;
        root.lead(None);
        Some(root.best())
    }

    /// How selective the next iteration is, where the last one gave `value`.
    fn next_tuning(&self, value: Value) -> Tuning {
        let most = Self::EXHAUSTIVE_NODES.min(self.limits.nodes / Self::EXHAUSTIVE_SHARE);
        let is_wary = self.limits.analysis || value.points().abs() >= Self::LOPSIDED;
        if is_wary && self.nodes.load(Relaxed) < most {
            self.tuning.exhaustive()
        } else {
            self.tuning
        }
    }

    fn time_limit(&self) -> Option<TimeLimit> {
        self.control.time_limit().or(self.time_limit)
    }

    /// Counts `visited` more nodes, and returns how many are left: none if the search must end.
    fn account(&self, visited: u64) -> u64 {
        let nodes = self.nodes.fetch_add(visited, Relaxed) + visited;
        self.table.grow(nodes - visited, nodes);
        let is_late = |time: TimeLimit| Instant::now() >= time.deadline;
        let ended = self.finished.load(Relaxed) || self.control.is_stopped();
        if ended || self.time_limit().is_some_and(is_late) {
            return 0;
        }
        self.limits.nodes.saturating_sub(nodes)
    }

    /// The share of its nodes or its time that is gone, unless only a depth limits it.
    fn spent(&self) -> Option<f64> {
        let span = |time: TimeLimit| time.span(self.started);
        let time = (self.time_limit()).map(|it| self.started.elapsed().div_duration_f64(span(it)));
        let share = |nodes: u64| self.nodes.load(Relaxed) as f64 / nodes as f64;
        let nodes = (self.limits.nodes < u64::MAX).then(|| share(self.limits.nodes));
        let endless = (!self.limits.is_repeatable()).then(|| share(Self::NOTIONAL_NODES));
        time.into_iter().chain(nodes).reduce(f64::max).or(endless)
    }

    fn presses(&self) -> bool {
        let limits = self.limits;
        limits.pressing && !limits.analysis && limits.nodes >= Self::FEWEST_PRESSING_NODES
    }

    fn is_overdue(&self) -> bool {
        let is_past = |time: TimeLimit| time.deadline.elapsed() > Self::GRACE;
        self.time_limit().is_some_and(is_past)
    }

    /// Whether the clock advises against going deeper than `depth`, with `moves` to choose from.
    fn has_spent_enough(&self, depth: u32, moves: usize) -> bool {
        let is_obvious = moves == 1 && !self.limits.analysis && depth >= Self::ONLY_MOVE_DEPTH;
        let is_spent = |time: TimeLimit| is_obvious || Instant::now() >= time.last_start;
        self.time_limit().is_some_and(is_spent)
    }
}

/// Ends the helper threads when it is dropped, so even if a progress callback panics.
struct Finish<'a>(&'a AtomicBool);

impl Drop for Finish<'_> {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}
