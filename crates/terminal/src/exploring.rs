//! The opening explorer in a terminal: what `explore`, `replay` and the full screen share.

mod findings;
mod pane;
mod table;

pub use findings::Findings;
pub(crate) use pane::{Listing, Pane, PaneWord, Showing};
pub(crate) use table::shares;
