//! The `replay` command.

mod chooser;
mod game_list;
mod viewer;

use crate::context::Context;
use crate::equipment;
use crate::exploring::Pane;
use crate::line::{self, Input, Tutor};
use crate::play_args::PlayArgs;
use crate::study::Exit;
use crate::tui;
use chooser::Chooser;
use damson_host::failure::{Done, Failure};
use damson_host::origin::Origin;
use damson_host::session::Session;
use damson_play::Seating;
use game_list::GameList;
use std::path::PathBuf;
use viewer::Viewer;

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

    fn check(&self) -> Done {
        let options = &self.play.options;
        let names_start = options.game.position.is_some() || options.ballot;
        if names_start || options.resume.is_some() || self.play.web {
            let cause =
                "replay takes its game from FILE, so not --position, --ballot, --resume or --web";
            return Err(Failure::Usage(cause.to_owned()));
        }
        Ok(())
    }

    pub(super) fn run(&self, context: &Context) -> Done {
        let options = &self.play.options;
        self.check()?;
        options.game.open(context)?;
        let (origin, is_interactive) =
            (Origin::new(options, context)?, self.play.is_interactive()?);
        let _terminal = context.interrupt.keep_terminal();
        let open = |path| GameList::open(path, options, context);
        let mut chooser = Chooser {
            list: self.file.as_deref().map(open).transpose()?,
            input: Input::new(),
        };
        let equip = |game| equipment::session(game, origin.clone(), context, is_interactive);
        let session = chooser.first(&origin)?.map(equip).transpose()?;
        session.map_or(Ok(()), |session| self.study(session, context, chooser))
    }

    /// Shows games until the user leaves, or picks a position to play on from.
    fn study(&self, mut session: Session, context: &Context, mut chooser: Chooser) -> Done {
        let (mut pane, numbers) = (Pane::default(), self.play.line.numbers);
        session.begin()?;
        if self.play.tui {
            return tui::play(session, context, numbers, false);
        }
        loop {
            match Viewer::new(&mut session, &mut pane, numbers).run(&mut chooser.input)? {
                Exit::Play => return self.play_on(session, context),
                Exit::Learn => Tutor::teach(&mut session, numbers, &mut chooser.input)?,
                Exit::Games => match chooser.next(&session.origin)? {
                    Some(game) => _ = session.replace(game),
                    None => break,
                },
                Exit::Quit => break,
            }
        }
        session.close(session.controller().is_changed())
    }

    fn play_on(&self, mut session: Session, context: &Context) -> Done {
        session.play_on(Seating::default())?;
        line::play(session, context, self.play.line)
    }
}
