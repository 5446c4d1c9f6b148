//! The exact value of a position.

mod assumptions;
mod attempt;
mod census;
mod defence;
mod defends;
mod graph;
mod line;
mod memo;
mod proof;
mod prover;
mod question;
mod shares;
mod size;
mod solution;

pub use census::Census;
pub use proof::ProofError;
pub use solution::{Method, Solution};

use crate::endgames::EndgameOracle;
use crate::stones::StoneOracle;
use crate::stop::Stop;
use attempt::Attempt;
use damson_core::{GameState, History};
use damson_draughts::{Draughts, Layout};
use damson_games::Typed;
use proof::ProofFile;
use std::path::{Path, PathBuf};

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
        if let Some(solution) = Solution::of_end(state) {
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

    /// As [`Solver::solve`], but by search alone. Each position in which the side to move is proved
    /// to have no win is added to the file at `path`, and those that are there already are trusted.
    /// So it goes on where it was stopped, and the file ends as the whole proof of a draw.
    ///
    /// # Errors
    /// Unless the game is Fission of a kind that can have tables. Also if the file is in use, is
    /// not a proof under these rules on this board, or cannot be read or written.
    pub fn prove(&self, state: &GameState, path: &Path) -> Result<Solution, ProofError> {
        let Typed::Fission(root) = Typed::of(state) else {
            return Err(ProofError::OtherGame);
        };
        let oracle = StoneOracle::new(root, self.stop.clone());
        if oracle.bitboards().is_none() {
            return Err(ProofError::OtherGame);
        }
        let proof = ProofFile::open(path, root.game(), self.stop.clone())?;
        match Solution::of_end(state) {
            Some(solution) => Ok(solution),
            None => Attempt::new(self, root, oracle).run_with(proof),
        }
    }

    fn draughts<L: Layout>(&self, root: &History<Draughts<L>>) -> Option<Solution> {
        let oracle = EndgameOracle::<L>::new(root, self.folder.clone(), self.stop.clone());
        Attempt::new(self, root, oracle).run()
    }
}
