//! The computer opponent and coach, for Checkers, Fission and any game with a [`searcher`].
//!
//! ```
//! use damson_core::{Family, Request};
//! use damson_draughts::Checkers;
//! use damson_engine::{Control, Engine, Limits, Score};
//!
//! let game = Checkers.open(&Request::new(Some("english"), None, Some("W:WK29:BK25")))?;
//! let report = Engine::default().search(&game, Limits::default().depth(4), &Control::default());
//! assert_eq!(report.unwrap().score(), Score::WinsIn(1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Engine`] searches, hints and reviews. [`Opponent`] plays at a [`Level`]. Every call blocks
//! until it has its answer, and a [`Control`] ends it early from another thread.

mod book;
mod control;
mod domains;
mod engine;
mod hint;
pub mod lab;
mod level;
mod limits;
mod network;
mod opponent;
mod report;
mod review;
mod score;
mod search;
mod tables;

pub use control::Control;
pub use domains::searcher;
pub use engine::Engine;
pub use hint::{Hint, Purpose, name_pieces};
pub use level::{Level, LevelError};
pub use limits::Limits;
pub use opponent::{Decision, Opponent};
pub use report::{Line, Report};
pub use review::{Budget, Fault, Remark, Review, ReviewEffort, Summary};
pub use score::Score;
pub use tables::Tables;
