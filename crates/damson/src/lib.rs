//! The referee, front ends and commands that the Checkers and Fission programs share.
//!
//! A whole program is one call:
//!
//! ```no_run
//! fn main() -> std::process::ExitCode {
//!     damson::run(damson_draughts::Checkers)
//! }
//! ```

mod archive;
mod cli;
mod commands;
mod computer;
mod context;
mod failure;
mod families;
mod game_args;
mod html;
mod interrupt;
mod keeper;
mod line;
mod origin;
mod picture;
mod play_args;
mod progress;
mod referee;
mod sitting;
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
