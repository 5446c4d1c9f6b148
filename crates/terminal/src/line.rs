//! The front end that reads a line and prints a board.

mod classic;
mod conversation;
mod diagram;
mod dialogue;
mod input;
mod palette;
mod timed_input;
mod tutor;

pub(crate) use conversation::{Conversation, Talk, print};
pub use input::Input;
pub(crate) use input::{Answer, Line};
pub use tutor::Tutor;

use classic::Classic;
use damson_native::Context;
use damson_session::Session;
use damson_store::{Done, Failure};
use dialogue::Dialogue;

/// How the line front end shows a game.
#[derive(clap::Args, Clone, Copy, Debug, Default)]
#[command(next_help_heading = "Display")]
pub struct LineArgs {
    /// How boards and moves are written
    #[arg(long, value_enum, default_value_t)]
    pub(crate) format: Format,

    /// Checkers: show the squares' numbers, and write moves in them
    #[arg(long)]
    pub numbers: bool,
}

#[derive(clap::ValueEnum, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Format {
    /// For people
    #[default]
    Text,
    /// Bare, for scripts: moves are row and column pairs
    Classic,
}

/// Plays the game of `session` on the standard streams.
///
/// # Errors
///
/// If input or output fails, or a file cannot be written.
pub fn play(mut session: Session, context: &Context, args: LineArgs) -> Done {
    let _terminal = context.interrupt.keep_terminal();
    let talked = match args.format {
        Format::Text => Dialogue::run(&mut session, args.numbers),
        Format::Classic => Classic::default().converse(&mut session),
    };
    // However the talk ends, the picture is drawn, and first, so that the result is the last line.
    let closed = session.close(args.format == Format::Text);
    let done = talked.and_then(|()| match args.format {
        Format::Text => Dialogue::announce(&session),
        Format::Classic => Classic::announce(&session.view()),
    });
    match done {
        Ok(()) | Err(Failure::ClosedPipe) => closed.and(done),
        Err(_) => done,
    }
}
