//! Counts every game of a given length, to check and to time a move generator.

mod counter;

use crate::{Game, History, Turn};
use counter::Counter;
use rayon::prelude::*;
use std::collections::HashMap;
use std::iter::zip;
use std::sync::atomic::{AtomicUsize, Ordering};

/// What to count. Draws by repetition or count are ignored, and there is no hash table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Perft {
    /// The length of the games, in plies. The stack grows with it.
    pub depth: usize,
    /// The threads to share the work between.
    pub threads: usize,
    /// Whether captures of the same pieces in another order count again.
    pub count_paths: bool,
}

/// What a [`Perft`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PerftCount {
    /// The number of games.
    pub leaves: u64,
    /// How many of them start with each legal move, along any of its paths.
    pub by_move: Vec<(Turn, u64)>,
}

/// A share of the work: the games that start with `line`.
struct Branch<Move> {
    /// The index of the line's first move.
    root: usize,
    line: Vec<Move>,
}

impl Perft {
    /// Enough shares that no thread waits long at the end, and a progress bar moves smoothly.
    const BRANCHES: usize = 1000;
    /// Where one position has thousands of moves, the work is shared more coarsely.
    const MOST_BRANCHES: usize = 100_000;
    /// A share shallower than this is not worth handing out.
    const SHALLOWEST_SHARE: usize = 3;

    /// A count of moves to `depth`, on one thread.
    pub fn new(depth: usize) -> Self {
        Self {
            depth,
            threads: 1,
            count_paths: false,
        }
    }

    /// Counts from the present position of `history`. `progress` is called, from any thread, with
    /// the shares of the work that are done and their total.
    ///
    /// # Panics
    /// If the game lists a move by path that it does not list among its moves.
    pub fn run<G: Game>(
        self,
        history: &History<G>,
        progress: &(dyn Fn(usize, usize) + Sync),
    ) -> PerftCount {
        if self.depth == 0 {
            let (leaves, by_move) = (1, Vec::new());
            return PerftCount { leaves, by_move };
        }
        let roots = history.legal_moves();
        let (branches, paths) = (self.split(history, &roots), self.paths(history, &roots));
        let mut counts = vec![0; roots.len()];
        for (branch, leaves) in zip(&branches, self.count(history, &branches, progress)) {
            counts[branch.root] += leaves * paths[branch.root];
        }
        let leaves = counts.iter().sum();
        let by_move = zip(history.turn_of_each(&roots), counts).collect();
        PerftCount { leaves, by_move }
    }

    /// How often each of `roots` counts. One move can have tens of thousands of paths, so what
    /// follows it is counted once.
    fn paths<G: Game>(self, history: &History<G>, roots: &[G::Move]) -> Vec<u64> {
        let (game, mut counts) = (history.game(), vec![0; roots.len()]);
        let mut by_ends = HashMap::<_, Vec<usize>>::new();
        for (index, root) in roots.iter().enumerate() {
            by_ends.entry(game.ends(*root)).or_default().push(index);
        }
        for path in Counter::new(history, self).moves_after(&[]) {
            let mut alike = by_ends[&game.ends(path)].iter();
            let root = alike.find(|index| roots[**index] == path);
            counts[*root.expect("every path makes a legal move")] += 1;
        }
        counts
    }

    fn split<G: Game>(self, history: &History<G>, roots: &[G::Move]) -> Vec<Branch<G::Move>> {
        let mut counter = Counter::new(history, self);
        let lines = roots.iter().map(|root| vec![*root]).enumerate();
        let mut branches: Vec<_> = lines.map(|(root, line)| Branch { root, line }).collect();
        for _ in Self::SHALLOWEST_SHARE + 1..self.depth {
            if branches.len() >= Self::BRANCHES {
                break;
            }
            let grow = |branch: &Branch<_>| branch.extended(counter.moves_after(&branch.line));
            let grown = branches.iter().flat_map(grow).take(Self::MOST_BRANCHES);
            let grown: Vec<_> = grown.collect();
            if grown.len() == Self::MOST_BRANCHES {
                break;
            }
            branches = grown;
        }
        branches
    }

    fn count<G: Game>(
        self,
        history: &History<G>,
        branches: &[Branch<G::Move>],
        progress: &(dyn Fn(usize, usize) + Sync),
    ) -> Vec<u64> {
        let done = AtomicUsize::new(0);
        let new_counter = || Counter::new(history, self);
        let count = |counter: &mut Counter<G>, branch: &Branch<G::Move>| {
            let leaves = counter.leaves_after(&branch.line);
            progress(done.fetch_add(1, Ordering::Relaxed) + 1, branches.len());
            leaves
        };
        if let Some(pool) = self.pool() {
            let shares = branches.par_iter().with_max_len(1);
            return pool.install(|| shares.map_init(new_counter, count).collect());
        }
        let mut counter = new_counter();
        branches.iter().map(|b| count(&mut counter, b)).collect()
    }

    /// `None` for one thread, or if the system refuses more.
    fn pool(self) -> Option<rayon::ThreadPool> {
        let builder = rayon::ThreadPoolBuilder::new().num_threads(self.threads);
        (self.threads > 1).then(|| builder.build().ok())?
    }
}

impl<Move: Copy> Branch<Move> {
    fn extended(&self, moves: Vec<Move>) -> Vec<Self> {
        let extend = |chosen| Self {
            root: self.root,
            line: [&self.line[..], &[chosen]].concat(),
        };
        moves.into_iter().map(extend).collect()
    }
}
