//! The commands that judge positions and games.

mod analyze;
mod effort;
mod review;

use damson_native::Context;
use damson_store::Done;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Find the best moves of a position, with their scores and lines
    Analyze(analyze::Args),
    /// Mark the mistakes in saved games, each with a better line
    Review(review::Args),
}

impl Command {
    pub(crate) fn run(self, context: &Context) -> Done {
        match self {
            Self::Analyze(args) => args.run(context),
            Self::Review(args) => args.run(context),
        }
    }
}
