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
mod help;
mod language_option;
mod play_args;

use damson_core::Family;
use damson_native::Context;
use std::process::ExitCode;
use std::sync::Arc;

/// Runs the program for `family` on this process's arguments and standard streams.
///
/// Call it once, from `main`, before any thread is started: it takes charge of Ctrl-C.
pub fn run(family: impl Family) -> ExitCode {
    let language = language_option::chosen().unwrap_or_default();
    Context::serve(Arc::new(family), language, cli::run)
}
