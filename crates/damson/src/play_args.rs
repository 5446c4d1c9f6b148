//! The arguments for playing a game, which pick the front end.

use damson_native::Context;
use damson_play::Ballot;
use damson_protocols::EngineArgs;
use damson_server::WebArgs;
use damson_session::{GameFactory, OpenGame, Options};
use damson_store::Done;
use damson_terminal::line::{self, LineArgs};
use damson_terminal::tui;
use damson_text::message;
use std::io::IsTerminal;

/// What to play, and how to show it.
#[derive(clap::Args, Clone, Debug, Default)]
pub(crate) struct PlayArgs {
    #[command(flatten)]
    pub(crate) options: Options,

    #[command(flatten)]
    engines: EngineArgs,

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
        let (factory, context) = self.set_up(context)?;
        match self.web {
            true => damson_server::serve(&self.web_args, factory, &context),
            false => self.play(factory, &context),
        }
    }

    /// What makes its games, and a context that can run its engines.
    pub(crate) fn set_up(&self, context: &Context) -> Done<(GameFactory, Context)> {
        let mut options = self.options.clone();
        let context = self.engines.engage(&mut options, context, self.web)?;
        Ok((GameFactory::new(&options, &context)?, context))
    }

    fn play(&self, factory: GameFactory, context: &Context) -> Done {
        let (game, is_interactive) = (factory.first_game()?, self.is_interactive()?);
        Self::announce_ballot(&game, &self.options, context);
        let mut session = damson_native::session(game, factory, context, is_interactive)?;
        session.begin()?;
        session.factory.options.save = None;
        match self.tui {
            true => tui::play(session, context, self.line.numbers, self.names_no_game()),
            false => line::play(session, context, self.line),
        }
    }

    fn announce_ballot(game: &OpenGame, options: &Options, context: &Context) {
        let ballot = Ballot::of(&game.controller.view().header.tags);
        if options.ballot
            && let Some(ballot) = ballot
        {
            context.notice(message!("play-ballot", ballot = ballot.to_string()));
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
        let (options, game) = (&self.options, &self.options.game);
        let names_file = options.save.is_some() || options.resume.is_some();
        let names_rules = game.named_rules().is_some() || options.ballot;
        game.size.is_empty() && !names_rules && game.position.is_none() && !names_file
    }
}
