//! The commands for engines and their authors.

mod codec;
mod contest;
mod hub;
mod levelled_engine;
mod message;

use crate::context::Context;
use crate::failure::Done;
use crate::game_args::GameArgs;
use damson_core::GameState;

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
            Self::Hub(game) => hub::Session::new(context, open_for_hub(game, context)?).run(),
            Self::Match(args) => args.run(context),
        }
    }
}

/// The game asked for, under the rules that Hub assumes if none are named and the family has them.
fn open_for_hub(mut game: GameArgs, context: &Context) -> Done<GameState> {
    let mut names = context
        .family
        .about()
        .rule_sets
        .into_iter()
        .map(|set| set.name);
    game.rules = game
        .rules
        .or_else(|| names.find(|name| name == codec::Codec::USUAL_RULES));
    game.open(context)
}
