//! The front end that reads a line and prints a board.

mod classic;
mod command;
mod conversation;
mod diagram;
mod dialogue;
mod drill_word;
mod input;
mod naming;
mod palette;
mod phrases;
mod timed_input;
mod tutor;

pub(crate) use command::{Command, Word};
pub(crate) use diagram::Diagram;
pub(crate) use drill_word::DrillWord;
pub use input::{Input, Line};
pub(crate) use naming::Naming;
pub(crate) use phrases::Phrases;
pub use tutor::Tutor;

use classic::Classic;
use conversation::Conversation;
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
    match args.format {
        Format::Text => conduct(
            &mut Dialogue::new(&session, args.numbers),
            &mut session,
            true,
        ),
        Format::Classic => conduct(&mut Classic::new(), &mut session, false),
    }
}

/// However the talk ends, the picture is drawn, and before the result so that that is the last line.
fn conduct(conversation: &mut impl Conversation, session: &mut Session, chatty: bool) -> Done {
    let talked = conversation.converse(session);
    let closed = session.close(chatty);
    let done = talked.and_then(|()| conversation.announce(&session.view()));
    match done {
        Ok(()) | Err(Failure::ClosedPipe) => closed.and(done),
        Err(_) => done,
    }
}
