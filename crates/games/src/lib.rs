//! The one list of Damson's games, and the one way back from a game in progress to its type.

mod registry;
mod typed;

pub use registry::Registry;
pub use typed::Typed;
