//! The front end that reads a line and prints a board.

mod classic;
mod command;
mod diagram;
mod dialogue;
mod input;
mod palette;
mod phrases;

pub(crate) use diagram::Diagram;
pub(crate) use input::{Input, Line};

use crate::failure::{Done, Failure};
use crate::sitting::Sitting;
use classic::Classic;
use damson_core::Outcome;
use dialogue::Dialogue;
use std::io::IsTerminal;

/// How the line front end shows a game.
#[derive(clap::Args, Clone, Copy, Debug, Default)]
pub(crate) struct LineArgs {
    /// How boards and moves are written
    #[arg(long, value_enum, default_value_t)]
    pub(crate) format: Format,

    /// Checkers: show the numbers of the empty squares
    #[arg(long)]
    pub(crate) numbers: bool,
}

#[derive(clap::ValueEnum, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Format {
    /// For people
    #[default]
    Text,
    /// Bare, for scripts: moves are row and column pairs
    Classic,
}

/// One format's way of talking to the players.
trait Conversation {
    /// Talks until the game ends or the players leave.
    fn converse(&mut self, sitting: &mut Sitting) -> Done;

    /// Prints the last lines of a finished game.
    fn announce(&mut self, sitting: &Sitting, outcome: &Outcome) -> Done;
}

/// Plays the game of `sitting` on the standard streams.
pub(crate) fn play(mut sitting: Sitting, args: LineArgs) -> Done {
    let _terminal = sitting.context.interrupt.keep_terminal();
    match args.format {
        Format::Text => conduct(&mut Dialogue::new(&sitting, args), &mut sitting, true),
        Format::Classic => conduct(&mut Classic::default(), &mut sitting, false),
    }
}

/// However the talk ends, the picture is drawn, and before the result so that that is the last line.
fn conduct(conversation: &mut impl Conversation, sitting: &mut Sitting, chatty: bool) -> Done {
    let talked = conversation.converse(sitting);
    let drawn = sitting
        .picture
        .draw()
        .inspect_err(|failure| sitting.context.report(failure));
    if let (Ok(Some(file)), true) = (&drawn, chatty && std::io::stderr().is_terminal()) {
        sitting
            .context
            .notice(format!("The last position is drawn in {}.", file.display()));
    }
    let done = talked.and_then(|()| match sitting.referee.outcome() {
        Some(outcome) => conversation.announce(sitting, outcome),
        None => Ok(()),
    });
    match (done, drawn) {
        (Ok(()) | Err(Failure::ClosedPipe), Err(_)) => Err(Failure::Reported),
        (done, _) => done,
    }
}
