//! Puzzles and endings: finding them, and judging an attempt.
//!
//! ```
//! use damson_core::{Family, Request};
//! use damson_puzzles::{Pack, Puzzle};
//!
//! let rules = damson_draughts::Checkers.open(&Request::new(Some("english"), None, None))?;
//! let lines = Pack::of(rules.profile()).unwrap().lines().unwrap();
//! assert!(Puzzle::read(&lines[0], &rules).unwrap().solution.len() >= 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Miner`] finds each [`Puzzle`], and a [`Pack`] holds those that are shipped. The [`Coach`]
//! does all the work that training needs, and a [`Goal`] says whether a move was good enough.

mod appraisal;
mod basic_ending;
mod coach;
mod criteria;
mod examiner;
mod gathering;
mod goal;
mod material;
mod memo;
mod miner;
mod pack;
mod placement;
mod prover;
mod puzzle;
mod random_playout;
mod rater;
mod self_play;
mod tablebase;
mod theme;

pub use appraisal::Appraisal;
pub use basic_ending::BasicEnding;
pub use coach::{Coach, Finding, Query, Rigour};
pub use criteria::Criteria;
pub use examiner::Examiner;
pub use gathering::Gathering;
pub use goal::Goal;
pub use miner::Miner;
pub use pack::Pack;
pub use placement::Placement;
pub use puzzle::Puzzle;
pub use theme::Theme;
