//! The exact value of a position.

mod attempt;
mod census;
mod graph;
mod line;
mod memo;
mod prover;
mod question;
mod shares;
mod solution;
mod state;

pub use census::Census;
pub use solution::{Method, Solution};

use crate::endgames::EndgameOracle;
use crate::stones::StoneOracle;
use crate::stop::Stop;
use attempt::Attempt;
use damson_core::GameState;
use damson_draughts::{Board8, Board10, Board12, Layout};
use std::path::PathBuf;

/// Proves who wins a position of Checkers or Fission, by tables and by search. Endless play is a
/// draw, automatic draws count, and draws that must be claimed do not.
#[derive(Clone, Debug)]
pub struct Solver {
    /// The most bytes for the whole program to use. With under 16 MiB it may use more.
    pub memory: u64,
    /// Whether to skip the search, and work out every position with these pieces or fewer.
    pub complete: bool,
    /// Where to look for endgame tables.
    pub folder: Option<PathBuf>,
    stop: Stop,
}

impl Solver {
    /// A solver that may use `memory` bytes, and reads no files.
    pub fn new(memory: u64) -> Self {
        Self {
            memory,
            complete: false,
            folder: None,
            stop: Stop::default(),
        }
    }

    /// Makes [`Solver::solve`] return soon with what it has proved, on this solver and its clones,
    /// now and from now on.
    pub fn stop(&self) {
        self.stop.request();
    }

    /// Works on the present position of `state` until it is solved or the solver is stopped. Tables
    /// are made on the threads of the current rayon pool.
    ///
    /// `None` means that the game is of another kind, or that [`Solver::complete`] asks for tables
    /// that are too large.
    pub fn solve(&self, state: &GameState) -> Option<Solution> {
        if let Some(outcome) = state.outcome() {
            let mut solution = Solution::default();
            solution.settle(outcome.winner, Method::GameOver);
            return Some(solution);
        }
        let fission = || {
            let root = state.history()?;
            let oracle = StoneOracle::new(root, self.stop.clone());
            Attempt::new(self, root, oracle).run()
        };
        self.draughts::<Board8>(state)
            .or_else(|| self.draughts::<Board10>(state))
            .or_else(|| self.draughts::<Board12>(state))
            .or_else(fission)
    }

    fn draughts<L: Layout>(&self, state: &GameState) -> Option<Solution> {
        let root = state.history()?;
        let oracle = EndgameOracle::<L>::new(root, self.folder.clone(), self.stop.clone());
        Attempt::new(self, root, oracle).run()
    }
}
