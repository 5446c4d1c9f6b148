//! The browser front end.

use crate::context::Context;
use crate::failure::Done;
use crate::play_args::PlayArgs;

/// The options of `--web`.
#[derive(clap::Args, Clone, Debug, Default)]
#[group(skip)]
pub(crate) struct WebArgs {}

/// Serves the game that `args` ask for.
pub(crate) fn serve(_args: &PlayArgs, _context: &Context) -> Done {
    Ok(())
}
