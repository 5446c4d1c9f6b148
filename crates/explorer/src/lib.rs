//! The opening explorer: which games reach a position, what was played there, and how it ended.
//!
//! This crate has no files or threads.
//!
//! 1. A [`Corpus`] lists the [`Document`]s to explore, and divides them into volumes: a large
//!    document alone, small ones together.
//! 2. Each volume is replayed once (`builder`) into numbered blocks (`format`), which a host keeps
//!    in its [`Cache`]. A volume is never changed, only made again.
//! 3. An [`Index`] puts a question to every volume and adds up the answers. A volume that is out of
//!    date or damaged is made again on the way.

mod builder;
mod cache;
mod card;
mod corpus;
mod format;
mod index;
mod memory_cache;
mod notice;
mod opening;
mod player_filter;
mod results;
#[cfg(test)]
mod tests;
mod variant;
mod volume;

pub use cache::{Blocks, Cache, Draft};
pub use card::Card;
pub use corpus::{Corpus, Document};
pub use format::Report;
pub use index::{Hit, Index};
pub use memory_cache::MemoryCache;
pub use notice::{Notice, Notices};
pub use opening::{Continuation, Opening};
pub use player_filter::PlayerFilter;
pub use results::Results;
pub use variant::Variant;
