//! Draughts under fifteen rule sets and house rules, on 8x8, 10x10 and 12x12 boards.
//!
//! ```
//! use damson_core::{Family, Request};
//! use damson_draughts::Checkers;
//!
//! let mut game = Checkers.open(&Request::new(Some("english"), None, None))?;
//! let (path, _) = game.profile().read_path("11-15")?;
//! game.play(&path)?;
//! assert_eq!(game.legal_turns().len(), 7);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bits;
mod checkers;
mod clock;
mod draughts;
mod fen;
mod generator;
mod layout;
mod moves;
mod objection;
mod position;
mod rules;
mod streak;

pub use bits::Bits;
pub use checkers::Checkers;
pub use clock::Clock;
pub use draughts::Draughts;
pub use layout::{Board8, Board10, Board12, Layout};
pub use moves::Move;
pub use position::Position;
pub use rules::Rules;
