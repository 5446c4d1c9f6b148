//! What the programs and the site share around a game. **Internal to Damson:** any release may
//! change it.
//!
//! A [`Session`](session::Session) keeps a controller's files and engine in step with it, and
//! [`web`] answers the page. Whoever runs them supplies the [`Storage`](storage::Storage), a
//! [`Runner`](scheduler::Runner) for the engine, and a [`Platform`](context::Platform).

pub mod autosave;
pub mod backlog;
pub mod context;
pub mod data_folder;
pub mod diagram;
pub mod explorer;
pub mod failure;
pub mod filter;
pub mod game_args;
pub mod game_id;
pub mod house_args;
pub mod html;
pub mod library;
pub mod listing;
mod named_files;
pub mod names;
pub mod open_game;
pub mod options;
pub mod order;
pub mod origin;
pub mod packed_game;
pub mod picture;
pub mod place;
pub mod scheduler;
pub mod session;
mod snapshots;
pub mod storage;
pub mod training;
mod transfer;
pub mod web;
