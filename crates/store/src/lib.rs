//! The user's files: where they are kept, the library of games, and saves that have failed.
//!
//! Everything goes through a [`Storage`], which is a disk in the programs and memory in the site.

mod backlog;
mod challenge;
mod data_folder;
mod failure;
mod filter;
mod game_id;
mod ladder;
mod length;
mod library;
mod listed;
mod lister;
mod listing;
mod names;
mod original;
mod place;
mod row;
mod shares;
mod storage;
mod time;

pub use backlog::{Backlog, Owner, Unsaved};
pub use challenge::Challenge;
pub use data_folder::DataFolder;
pub use failure::{Done, Failure};
pub use filter::Filter;
pub use game_id::GameId;
pub use ladder::Ladder;
pub use library::Library;
pub use listed::{Listed, file_name};
pub use listing::Listing;
pub use names::Names;
pub use original::Original;
pub use place::Place;
pub use row::{Row, Tone};
pub use shares::in_shares;
pub use storage::{FileInfo, Lock, Storage};
pub use time::{now, since_epoch};
