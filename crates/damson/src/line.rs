//! The front end that reads a line and prints a board.

mod classic;
mod command;
mod diagram;
mod dialogue;
mod input;
mod palette;
mod phrases;

pub(crate) use command::{Command, Word};
pub(crate) use diagram::Diagram;
pub(crate) use input::{Input, Line};
pub(crate) use phrases::Phrases;

use crate::failure::{Done, Failure};
use crate::referee::Referee;
use crate::sitting::Sitting;
use classic::Classic;
use damson_core::Turn;
use damson_engine::Control;
use dialogue::Dialogue;
use std::io::IsTerminal;
use std::path::PathBuf;

/// How the line front end shows a game.
#[derive(clap::Args, Clone, Copy, Debug, Default)]
#[command(next_help_heading = "Display")]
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

    /// Prints the last lines of the game, if it is finished.
    fn announce(&mut self, referee: &Referee) -> Done;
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
    let closed = close(sitting, chatty);
    let done = talked.and_then(|()| conversation.announce(sitting.referee()));
    match done {
        Ok(()) | Err(Failure::ClosedPipe) => closed.and(done),
        _ => done,
    }
}

/// Draws the picture and reports on the files. If `chatty`, a person also hears what went well.
pub(crate) fn close(sitting: &mut Sitting, chatty: bool) -> Done {
    warn(sitting);
    let context = &sitting.context;
    let drawn = sitting
        .picture
        .draw()
        .inspect_err(|failure| context.report(failure));
    if chatty && std::io::stderr().is_terminal() {
        let drawn_in =
            |file: &PathBuf| format!("The last position is drawn in {}.", file.display());
        let news = drawn
            .iter()
            .flatten()
            .map(drawn_in)
            .chain(sitting.farewell());
        news.for_each(|line| context.notice(line));
    }
    let all_written = drawn.is_ok() && !sitting.is_unsaved();
    all_written.then_some(()).ok_or(Failure::Reported)
}

fn warn(sitting: &mut Sitting) {
    for warning in sitting.take_warnings() {
        sitting.context.notice(warning);
    }
}

/// Lets the computer think, and returns its move unless it claims a draw.
fn computer_turn(sitting: &mut Sitting) -> Done<Option<Turn>> {
    let state = sitting.referee().state();
    sitting.carry_out(sitting.computer.decide(state, &Control::default()))
}
