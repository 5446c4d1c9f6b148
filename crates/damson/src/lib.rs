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
mod play_args;

use damson_core::Family;
use damson_native::Context;
use damson_text::Language;
use std::process::ExitCode;
use std::sync::Arc;

/// Runs the program for `family` on this process's arguments and standard streams.
///
/// Call it once, from `main`, before any thread is started: it takes charge of Ctrl-C.
pub fn run(family: impl Family) -> ExitCode {
    Context::serve(Arc::new(family), Language::english(), cli::run)
}
