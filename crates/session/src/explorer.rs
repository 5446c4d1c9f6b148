//! What the opening explorer looks through. `damson-explorer` does the counting.

mod collections;
mod games;

pub use collections::{AddedCollection, Collections};
pub use games::Games;
