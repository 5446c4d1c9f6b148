//! Training: which exercise comes next, and what the player has done so far.
//!
//! A [`Course`] supplies the exercises, the controller runs each, and the session's `Trainer` joins
//! the two and has the `Ledger` store the results. docs/reference/training.md has the format.

mod course;
mod ledger;
mod mistakes;
mod problems;
mod progress;
mod progress_file;
mod puzzles;
mod trainer;

pub use course::Course;
pub(crate) use ledger::{Ledger, Progresses};
pub(crate) use trainer::Trainer;
pub use trainer::Training;
