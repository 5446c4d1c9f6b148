//! Counts every game of a given length, to check and to time a move generator.

mod counter;

use crate::{Game, History, Turn};
use counter::Counter;
use rayon::prelude::*;
use std::sync::atomic::{AtomicUsize, Ordering};

/// What to count. Draws by repetition or count are ignored, and there is no hash table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
#[non_exhaustive]
pub struct PerftCount {
    /// The number of games.
    pub leaves: u64,
    /// How many of them start with each move.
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
    pub fn run<G: Game>(
        self,
        history: &History<G>,
        progress: &(dyn Fn(usize, usize) + Sync),
    ) -> PerftCount {
        if self.depth == 0 {
            let (leaves, by_move) = (1, Vec::new());
            return PerftCount { leaves, by_move };
        }
        let roots = Counter::new(history, self).moves_after(&[]);
        let turns = history.turns(&roots, 1).into_iter();
        let mut by_move: Vec<_> = turns.map(|turn| (turn, 0)).collect();
        let branches = self.split(history, &roots);
        for (branch, leaves) in branches
            .iter()
            .zip(self.count(history, &branches, progress))
        {
            by_move[branch.root].1 += leaves;
        }
        let leaves = by_move.iter().map(|(_, leaves)| leaves).sum();
        PerftCount { leaves, by_move }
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
            branches = branches.iter().flat_map(grow).collect();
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
        let shares = branches.par_iter().with_max_len(1);
        let pool = || {
            rayon::ThreadPoolBuilder::new()
                .num_threads(self.threads)
                .build()
        };
        if let Some(Ok(pool)) = (self.threads > 1).then(pool) {
            return pool.install(|| shares.map_init(new_counter, count).collect());
        }
        let mut counter = new_counter();
        branches.iter().map(|b| count(&mut counter, b)).collect()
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
