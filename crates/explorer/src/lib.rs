//! The opening explorer: which games reach a position, what was played there, and how it ended. And
//! the [`Search`] for games by a pattern or by their tags.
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
mod hit;
mod index;
mod memory_cache;
mod notice;
mod opening;
mod pattern;
mod period;
mod player_filter;
mod results;
mod scope;
mod search;
mod sieve;
#[cfg(test)]
mod tests;
mod trail;
mod variant;
mod volume;
mod walk;
mod words;

pub use cache::{Blocks, Cache, Draft};
pub use card::Card;
pub use corpus::{Corpus, Document};
pub use format::Report;
pub use hit::Hit;
pub use index::Index;
pub use memory_cache::MemoryCache;
pub use notice::{Notice, Notices};
pub use opening::{Continuation, Opening};
pub use pattern::Pattern;
pub use player_filter::PlayerFilter;
pub use results::Results;
pub use scope::Scope;
pub use search::{Match, Query, Search};
pub use trail::Place;
pub use variant::Variant;
