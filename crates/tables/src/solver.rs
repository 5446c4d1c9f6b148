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
use damson_core::{GameState, History};
use damson_draughts::{Draughts, Layout};
use damson_games::Typed;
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
        match Typed::of(state) {
            Typed::Draughts8(root) => self.draughts(root),
            Typed::Draughts10(root) => self.draughts(root),
            Typed::Draughts12(root) => self.draughts(root),
            Typed::Fission(root) => {
                Attempt::new(self, root, StoneOracle::new(root, self.stop.clone())).run()
            }
            Typed::Other => None,
        }
    }

    fn draughts<L: Layout>(&self, root: &History<Draughts<L>>) -> Option<Solution> {
        let oracle = EndgameOracle::<L>::new(root, self.folder.clone(), self.stop.clone());
        Attempt::new(self, root, oracle).run()
    }
}
