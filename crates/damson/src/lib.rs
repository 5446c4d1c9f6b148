//! The front ends and commands that the Checkers and Fission programs share.
//!
//! A whole program is one call:
//!
//! ```no_run
//! fn main() -> std::process::ExitCode {
//!     damson::run(damson_draughts::Checkers)
//! }
//! ```

mod cli;
mod commands;
mod context;
mod diagram_file;
mod disk;
mod engine_thread;
mod equipment;
mod exploring;
mod file_document;
mod index_cache;
mod input;
mod interrupt;
mod line;
mod picture;
mod play_args;
mod progress;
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
