//! Exact knowledge: endgame tables for draughts, and a solver for both games.
//!
//! ```
//! use damson_core::Game;
//! use damson_draughts::{Board8, Draughts, Rules};
//! use damson_tables::{Endgames, Verdict};
//!
//! let game = Draughts::<Board8>::new(Rules::named("english").unwrap());
//! let tables = Endgames::new(&game, None);
//! tables.make(2, &|_| {})?;
//! let position = game.read_position("W:WK29:BK25")?;
//! let verdict = tables.probe(&position, game.start_clock(&position), 0);
//! assert_eq!(verdict, Some(Verdict::Win(1)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod building;
mod endgames;
mod model;
mod oracle;
mod retrograde;
mod solver;
mod state;
mod stones;
mod stop;
mod subsets;
mod threads;
mod value;
mod verdict;

pub use building::build_tables;
pub use endgames::{
    Distance, Endgames, MayGoOn, Permit, Progress, Source, TableError, user_folder,
};
pub use solver::{Census, Method, ProofError, Solution, Solver};
pub use threads::on_threads;
pub use verdict::{Verdict, Wdl};
