//! The front ends and commands that the Checkers and Fission programs share.
//!
//! A whole program is one call:
//!
//! ```no_run
//! fn main() -> std::process::ExitCode {
//!     damson::run(damson_draughts::Checkers)
//! }
//! ```

mod autosave;
mod cli;
mod commands;
mod context;
mod data_folder;
mod failure;
mod filter;
mod game_args;
mod game_id;
mod html;
mod interrupt;
mod library;
mod line;
mod listing;
mod named_files;
mod names;
mod open_game;
mod options;
mod origin;
mod packed_game;
mod picture;
mod play_args;
mod progress;
mod scheduler;
mod session;
mod snapshots;
mod study;
mod tui;
mod web;

use context::Context;
use damson_core::Family;
use std::process::ExitCode;
use std::sync::Arc;

/// Runs the program for `family` on this process's arguments and standard streams.
///
/// Call it once, from `main`, before any thread is started: it takes charge of Ctrl-C.
pub fn run(family: impl Family) -> ExitCode {
    Context::serve(Arc::new(family), cli::run)
}
