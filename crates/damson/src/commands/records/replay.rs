//! The `replay` command.

use crate::play_args::PlayArgs;
use damson_native::Context;
use damson_store::{Done, Failure};
use damson_terminal::Replay;
use damson_text::message;
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(mut_args = Args::hide_if_foreign)]
pub(crate) struct Args {
    /// A file of games; by default, the one of your own that --game picks
    file: Option<PathBuf>,

    #[command(flatten)]
    play: PlayArgs,
}

impl Args {
    /// The options for playing that make no sense when a record supplies the game.
    const FOREIGN: [&'static str; 5] = ["position", "resume", "web", "port", "no_open"];

    fn hide_if_foreign(arg: clap::Arg) -> clap::Arg {
        let is_hidden = arg.is_hide_set() || Self::FOREIGN.contains(&arg.get_id().as_str());
        arg.hide(is_hidden)
    }

    pub(super) fn run(&self, context: &Context) -> Done {
        let options = &self.play.options;
        let names_start = options.game.position.is_some() || options.ballot;
        if names_start || options.resume.is_some() || self.play.web {
            return Err(Failure::usage(message!("replay-stray-option")));
        }
        options.game.open(context)?;
        let (factory, context) = self.play.set_up(context)?;
        let replay = Replay {
            file: self.file.as_deref(),
            line: self.play.line,
            tui: self.play.tui,
            is_interactive: self.play.is_interactive()?,
        };
        replay.run(&factory, &context)
    }
}
