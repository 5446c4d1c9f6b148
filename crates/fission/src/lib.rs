//! Fission, Robert A. Kraus's game of sliding and exploding stones, on any even board.
//!
//! ```
//! use damson_core::{Family, Request, Size};
//! use damson_fission::Setups;
//!
//! let request = Request::new(None, Some(Size::new(4, 4)), None);
//! let mut game = Setups::default().open(&request)?;
//! let (path, _) = game.profile().read_path("b3-a3")?;
//! game.play(&path)?;
//! assert_eq!(game.position_text(), "4/R1B1/1BR1/4 b");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A new kind of stone implements [`StoneKind`] and joins a [`Setup`].

mod behaviour;
mod cell;
mod effect;
mod fate;
mod field;
mod fission;
mod kind;
mod lineage;
mod moves;
mod offset;
mod position;
mod reaction;
mod role;
mod run;
mod setup;
mod setups;
mod stones;
mod stop;

pub use effect::Effect;
pub use fate::Fate;
pub use fission::Fission;
pub use kind::StoneKind;
pub use moves::Move;
pub use offset::Offset;
pub use position::Position;
pub use role::Role;
pub use setup::{Setup, StartSquare};
pub use setups::Setups;
pub use stop::Stop;
