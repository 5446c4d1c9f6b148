//! The arguments for playing a game.

use crate::context::Context;
use crate::failure::Done;
use crate::game_args::GameArgs;
use crate::line::{self, LineArgs};
use crate::referee::Referee;
use crate::sitting::Sitting;
use crate::web::{self, WebArgs};
use std::path::PathBuf;

/// What to play, against whom, and how to show and keep it.
#[derive(clap::Args, Clone, Debug, Default)]
pub(crate) struct PlayArgs {
    #[command(flatten)]
    pub(crate) game: GameArgs,

    #[command(flatten)]
    pub(crate) line: LineArgs,

    /// Draw the last position in this file (Fission's default: fission_output.html)
    #[arg(long, value_name = "FILE")]
    pub(crate) html: Option<PathBuf>,

    /// Play in the browser
    #[arg(long)]
    pub(crate) web: bool,

    #[command(flatten)]
    pub(crate) web_args: WebArgs,
}

impl PlayArgs {
    pub(crate) fn run(&self, context: &Context) -> Done {
        if self.web {
            return web::serve(self, context);
        }
        self.game.require_size(context)?;
        self.play_on(Referee::new(self.game.open(context)?), context)
    }

    /// Goes on with the game of `referee` in the line front end.
    pub(crate) fn play_on(&self, referee: Referee, context: &Context) -> Done {
        line::play(Sitting::new(referee, self, context)?, self.line)
    }
}
