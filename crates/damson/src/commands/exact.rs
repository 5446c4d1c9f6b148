//! The commands that deal in exact values.

mod report;
mod solve;
mod tables;
mod threads;

use damson_native::Context;
use damson_store::Done;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Prove who wins a position, and show a line of best play
    Solve(solve::Args),
    /// Checkers: build endgame tables, which the computer then plays from
    Tables(tables::Args),
}

impl Command {
    pub(crate) fn run(self, context: &Context) -> Done {
        match self {
            Self::Solve(args) => args.threads.install(|| args.run(context)),
            Self::Tables(args) => args.threads.install(|| args.run(context)),
        }
    }
}
