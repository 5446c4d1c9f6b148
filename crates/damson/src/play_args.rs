//! The arguments for playing a game, which pick the front end.

use crate::context::Context;
use crate::equipment;
use crate::line::{self, LineArgs};
use crate::tui;
use crate::web::{self, WebArgs};
use damson_host::failure::Done;
use damson_host::open_game::OpenGame;
use damson_host::options::Options;
use damson_host::origin::Origin;
use damson_play::Ballot;
use std::io::IsTerminal;

/// What to play, and how to show it.
#[derive(clap::Args, Clone, Debug, Default)]
pub(crate) struct PlayArgs {
    #[command(flatten)]
    pub(crate) options: Options,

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
        let options = &self.options;
        let has_board = options.resume.is_some() || options.number.is_some() || options.ballot;
        if !has_board && !self.tui && !self.web {
            options.game.require_size(context)?;
        }
        let origin = Origin::new(options, context)?;
        if self.web {
            return web::serve(&self.web_args, origin, context);
        }
        let (game, is_interactive) = (origin.first_game()?, self.is_interactive()?);
        Self::announce_ballot(&game, options, context);
        let mut session = equipment::session(game, origin, context, is_interactive)?;
        session.begin()?;
        session.origin.options.save = None;
        match self.tui {
            true => tui::play(session, context, self.line.numbers, self.names_no_game()),
            false => line::play(session, context, self.line),
        }
    }

    fn announce_ballot(game: &OpenGame, options: &Options, context: &Context) {
        let ballot = Ballot::of(&game.controller.view().header.tags);
        if let Some(ballot) = ballot.filter(|_| options.ballot) {
            context.notice(format!("The ballot is {ballot}."));
        }
    }

    /// Whether a person is at the terminal, as the full screen requires.
    pub(crate) fn is_interactive(&self) -> Done<bool> {
        if self.tui {
            tui::require_terminal()?;
        }
        Ok(std::io::stdin().is_terminal())
    }

    fn names_no_game(&self) -> bool {
        let Options {
            game, save, resume, ..
        } = &self.options;
        let names_file = save.is_some() || resume.is_some();
        let names_rules = game.named_rules().is_some() || self.options.ballot;
        game.size.is_empty() && !names_rules && game.position.is_none() && !names_file
    }
}
