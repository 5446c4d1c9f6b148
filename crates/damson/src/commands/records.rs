//! The commands that read records.

mod check;
mod collection;
mod collections;
mod convert;
mod diagram;
mod explore;
mod find;
mod pass;
mod replay;

pub(super) use collection::Collection;
pub(super) use pass::Pass;

use damson_native::Context;
use damson_store::Done;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Replay every game in some files, and list the faults
    Check(Collection),
    /// Write games as clean PDN or as a page to print, or give their final positions
    Convert(convert::Args),
    /// List the games that have a position, a pattern, a player, an event, a date or a result
    Find(find::Args),
    /// Step through a game of a file, and play on from any position
    Replay(Box<replay::Args>),
    /// Show what was played in a position, in your own games or in files, and how it went
    Explore(explore::Args),
    /// List, add or remove the collections that the explorer offers
    Collections(collections::Args),
    /// Draw a position as SVG, or a file's problems as a sheet to print
    Diagram(diagram::Args),
}

impl Command {
    pub(crate) fn run(self, context: &Context) -> Done {
        match self {
            Self::Check(files) => check::run(&files, context),
            Self::Convert(args) => args.run(context),
            Self::Find(args) => args.run(context),
            Self::Replay(args) => args.run(context),
            Self::Explore(args) => args.run(context),
            Self::Collections(args) => args.run(context),
            Self::Diagram(args) => args.run(context),
        }
    }
}
