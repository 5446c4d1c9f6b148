//! The commands for engines and their authors.

mod codec;
mod contest;
mod hub;
mod levelled_engine;
mod message;
mod setup;
mod variant;

use crate::context::Context;
use damson_host::failure::Done;
use damson_host::game_args::GameArgs;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Be an engine for another program, by the Hub protocol (Checkers: international by default)
    Hub(GameArgs),
    /// Play a match between two levels or Hub engines
    Match(Box<contest::Args>),
}

impl Command {
    pub(crate) fn run(self, context: &Context) -> Done {
        match self {
            Self::Hub(game) => {
                hub::Session::new(context, setup::open_for_hub(game, context)?).run()
            }
            Self::Match(args) => args.run(context),
        }
    }
}
