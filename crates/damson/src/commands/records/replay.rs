//! The `replay` command.

mod shelf;
mod step;
mod viewer;
mod walk;

use crate::context::Context;
use crate::failure::{Done, Failure};
use crate::line::{Diagram, Input};
use crate::play_args::PlayArgs;
use crate::referee::Referee;
use damson_record::Record;
use shelf::Shelf;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use viewer::{Exit, Viewer};

#[derive(clap::Args)]
#[command(mut_args = Args::hide_if_foreign)]
pub(crate) struct Args {
    /// A file of games
    file: PathBuf,

    /// Go straight to this game of the file, counting from 1
    #[arg(long = "game", value_name = "N")]
    number: Option<NonZeroUsize>,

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
        if self.play.game.position.is_some() || self.play.resume.is_some() || self.play.web {
            let cause = "replay takes its game from FILE, so not --position, --resume or --web";
            return Err(Failure::Usage(cause.to_owned()));
        }
        self.play.game.open(context)?;
        let shelf = Shelf::open(&self.file, &self.play.game.request(context)?, context)?;
        match self.browse(shelf, context)? {
            Some(referee) => self.play.play_on(referee, context),
            None => Ok(()),
        }
    }

    /// Shows games until the user leaves, or picks a position to play on from.
    fn browse(&self, mut shelf: Shelf, context: &Context) -> Done<Option<Referee>> {
        let _terminal = context.interrupt.keep_terminal();
        let mut input = Input::new();
        let mut chosen = shelf.first_choice(self.number, &mut input)?;
        while let Some(record) = chosen {
            match self.viewer(&record).run(&mut input)? {
                Exit::Quit => break,
                Exit::Play(referee) => return Ok(Some(*referee)),
                Exit::Games => chosen = shelf.choose(&mut input)?,
            }
        }
        Ok(None)
    }

    fn viewer<'a>(&self, record: &'a Record) -> Viewer<'a> {
        let mut diagram = Diagram::for_stdout();
        diagram.numbers = self.play.line.numbers;
        Viewer::new(record, diagram)
    }
}
