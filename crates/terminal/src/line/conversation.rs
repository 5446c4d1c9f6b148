//! The one loop of the text format, for play, replay and training.

use super::input::Line;
use crate::command::{Command, Exit};
use crate::interpreter::{Interpreter, Reply};
use crate::word::{Mode, Word};
use damson_core::Turn;
use damson_play::Advice;
use damson_session::Session;
use damson_store::{Done, Failure};
use std::fmt::Display;
use std::io::{self, Write};

/// What one mode prints around the lines that it reads.
pub(crate) trait Conversation {
    const MODE: Mode;

    fn interpreter(&mut self) -> Interpreter<'_>;

    fn greet(&mut self) -> Done;

    /// Brings the user up to date and asks for a line. There is none if the game moves on first.
    fn ask(&mut self) -> Done<Option<Line>>;

    /// The command that a line comes to, as things stand.
    fn settle(&mut self, command: Command) -> Done<Command>;

    fn show(&mut self, reply: Reply) -> Done;

    /// Talks until the user leaves, and returns where to.
    fn converse(&mut self) -> Done<Exit> {
        self.greet()?;
        loop {
            let parsed = match self.ask()? {
                None => continue,
                Some(Line::End) => Ok(Command::Leave(Exit::Quit)),
                Some(Line::Refused(cause)) => Err(cause.to_owned()),
                Some(Line::Text(text)) => Word::read(&text, Self::MODE, self.interpreter().session),
            };
            let command = self.settle(parsed.unwrap_or_else(Command::Invalid))?;
            match self.interpreter().obey(command) {
                Reply::Leave(exit) => return Ok(exit),
                reply => self.show(reply)?,
            }
        }
    }
}

/// Prints a `reply` that is only words.
pub(super) fn tell(reply: Reply) -> Done {
    match reply {
        Reply::Say(text) | Reply::Rules(text) => say(text),
        Reply::Refused(refusal) => refuse(refusal),
        Reply::Failed(cause) => refuse(cause),
        _ => Ok(()),
    }
}

pub(crate) fn say(text: impl Display) -> Done {
    Ok(writeln!(io::stdout(), "{text}")?)
}

pub(super) fn refuse(cause: impl Display) -> Done {
    say(format!("Refused: {cause}."))
}

/// Waits for the computer, and returns its move. There is none if it claims a draw, or if
/// another program has changed the game by more than that move.
pub(super) fn computer_turn(session: &mut Session) -> Done<Option<Turn>> {
    let before = session.view().game.node();
    session.wait()?;
    let view = session.view();
    match view.advice.filter(|advice| **advice == Advice::Stuck) {
        Some(stuck) => Err(Failure::failed(
            stuck.words(view.profile(), |_| String::new()),
        )),
        None if view.tree[view.game.node()].parent != Some(before) => Ok(None),
        None => Ok(view.game.turns().last().cloned()),
    }
}
