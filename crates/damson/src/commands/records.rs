//! The commands that read records.

mod check;
mod collection;
mod convert;
mod find;
mod guesses;
mod input;
mod meter;
mod pass;
mod replay;
mod title;

pub(super) use collection::Collection;
pub(super) use pass::Pass;

use crate::context::Context;
use crate::failure::Done;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Replay every game in some files, and list the faults
    Check(check::Args),
    /// Write games as clean PDN, or give their final positions
    Convert(convert::Args),
    /// List the games that reach a position, or that have a given player
    Find(find::Args),
    /// Step through a game of a file, and play on from any position
    Replay(Box<replay::Args>),
}

impl Command {
    pub(crate) fn run(self, context: &Context) -> Done {
        match self {
            Self::Check(args) => args.run(context),
            Self::Convert(args) => args.run(context),
            Self::Find(args) => args.run(context),
            Self::Replay(args) => args.run(context),
        }
    }
}
