//! The arguments for playing a game.

use crate::computer::ComputerArgs;
use crate::context::Context;
use crate::failure::Done;
use crate::game_args::GameArgs;
use crate::line::{self, LineArgs};
use crate::origin::Origin;
use crate::referee::Referee;
use crate::sitting::{Sitting, refuse_clash};
use crate::tui;
use crate::web::{self, WebArgs};
use std::io::IsTerminal;
use std::path::PathBuf;

/// What to play, against whom, and how to show and keep it.
#[derive(clap::Args, Clone, Debug, Default)]
pub(crate) struct PlayArgs {
    #[command(flatten)]
    pub(crate) game: GameArgs,

    #[command(flatten)]
    pub(crate) computer: ComputerArgs,

    /// Keep the game's record in this file, up to date after every turn
    #[arg(long, value_name = "FILE", help_heading = "Files")]
    pub(crate) save: Option<PathBuf>,

    /// Go on with the game in FILE, or else with the last one that you played
    #[arg(
        long,
        value_name = "FILE",
        conflicts_with = "position",
        help_heading = "Files"
    )]
    pub(crate) resume: Option<Option<PathBuf>>,

    /// Draw the last position in this file (Fission's default: fission_output.html)
    #[arg(long, value_name = "FILE", help_heading = "Files")]
    pub(crate) html: Option<PathBuf>,

    #[command(flatten)]
    pub(crate) line: LineArgs,

    /// Play full screen, with the mouse or the arrows
    #[arg(long, conflicts_with_all = ["format", "web"])]
    pub(crate) tui: bool,

    /// Play in the browser
    #[arg(long, conflicts_with = "format")]
    pub(crate) web: bool,

    #[command(flatten)]
    pub(crate) web_args: WebArgs,
}

impl PlayArgs {
    pub(crate) fn run(&self, context: &Context) -> Done {
        if self.web {
            refuse_clash(self, context)?;
            return web::serve(self, context);
        }
        if self.resume.is_none() && !self.tui {
            self.game.require_size(context)?;
        }
        self.play(self.origin(context)?, context, self.names_no_game())
    }

    /// The game that the arguments ask for, with the family's defaults for what they leave out.
    pub(crate) fn origin(&self, context: &Context) -> Done<Origin> {
        match &self.resume {
            Some(file) => Origin::resume(file.as_deref(), &self.game, context),
            None => Ok(Origin::of(Referee::new(self.game.open(context)?))),
        }
    }

    /// Goes on with the game of `referee` at the terminal.
    pub(crate) fn play_on(&self, referee: Referee, context: &Context) -> Done {
        self.play(Origin::of(referee), context, false)
    }

    fn play(&self, origin: Origin, context: &Context, menu_first: bool) -> Done {
        refuse_clash(self, context)?;
        if self.tui {
            tui::require_terminal()?;
            return tui::play(Sitting::new(origin, self, context, true)?, self, menu_first);
        }
        let interactive = std::io::stdin().is_terminal();
        line::play(Sitting::new(origin, self, context, interactive)?, self.line)
    }

    fn names_no_game(&self) -> bool {
        let GameArgs {
            size,
            rules,
            position,
        } = &self.game;
        let names_file = self.save.is_some() || self.resume.is_some();
        size.is_empty() && rules.is_none() && position.is_none() && !names_file
    }
}
