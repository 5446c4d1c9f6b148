//! The one loop of the text format, for play, replay and training.

use super::diagram::Diagram;
use super::input::{Answer, Input, Line};
use crate::command::{Command, Exit};
use crate::exploring::Pane;
use crate::interpreter::{Interpreter, Reply};
use crate::phrases::Phrases;
use crate::word::{Mode, Word};
use damson_core::Turn;
use damson_play::Advice;
use damson_session::Session;
use damson_store::{Done, Failure};
use damson_text::{Worded, message};
use std::io::{self, Write};

/// What one mode prints around the lines that it reads.
pub(crate) trait Conversation {
    const MODE: Mode;

    fn greet(&mut self) -> Done;

    /// Brings the user up to date and asks for a line. There is none if the game moves on first.
    fn ask(&mut self) -> Answer;

    /// The command that a line comes to, as things stand.
    fn settle(&mut self, command: Command) -> Done<Command>;

    fn show(&mut self, reply: Reply) -> Done;
}

/// A session on the standard streams, with what its mode keeps of its `own`.
pub(crate) struct Talk<'a, M> {
    pub(crate) session: &'a mut Session,
    pub(crate) input: &'a mut Input,
    pub(crate) diagram: Diagram,
    pub(crate) pane: Pane,
    pub(crate) own: M,
}

impl<'a, M> Talk<'a, M>
where
    Self: Conversation,
{
    pub(crate) fn new(
        session: &'a mut Session,
        input: &'a mut Input,
        numbers: bool,
        own: M,
    ) -> Self {
        Self {
            diagram: Diagram::for_stdout(session.view().profile(), numbers),
            session,
            input,
            pane: Pane::default(),
            own,
        }
    }

    /// Talks until the user leaves, and returns where to.
    pub(crate) fn converse(&mut self) -> Done<Exit> {
        self.greet()?;
        loop {
            let parsed = match self.ask()? {
                None => continue,
                Some(Line::End) => Ok(Command::Leave(Exit::Quit)),
                Some(Line::Refused(cause)) => Err(cause),
                Some(Line::Text(text)) => Word::read(&text, Self::MODE, self.session),
            };
            let command = self.settle(parsed.unwrap_or_else(Command::Invalid))?;
            match self.obey(command) {
                Reply::Leave(exit) => return Ok(exit),
                reply => self.show(reply)?,
            }
        }
    }

    fn obey(&mut self, command: Command) -> Reply {
        let interpreter = Interpreter {
            session: self.session,
            naming: &mut self.diagram.naming,
            pane: &mut self.pane,
        };
        interpreter.obey(command)
    }

    pub(crate) fn phrases(&self) -> Phrases<'_> {
        Phrases::of(self.session, self.diagram.naming)
    }

    pub(crate) fn say(&self, what: impl Worded) -> Done {
        print(self.phrases().say(what))
    }

    /// Says `news` after an empty line.
    pub(super) fn say_apart(&self, news: impl Worded) -> Done {
        print(format!("\n{}", self.phrases().say(news)))
    }

    /// Says each of `all` on a line of its own.
    pub(crate) fn say_each(&self, all: impl IntoIterator<Item = impl Worded>) -> Done {
        all.into_iter().try_for_each(|what| self.say(what))
    }

    /// Prints a `reply` that is only words.
    pub(crate) fn tell(&self, reply: Reply) -> Done {
        match reply {
            Reply::Say(news) => self.say(news),
            Reply::Rules => print(self.phrases().rules()),
            Reply::Refused(cause) => self.say(message!("term-refused", cause)),
            Reply::Failed(cause) => self.say(message!("term-refused", cause)),
            _ => Ok(()),
        }
    }
}

/// Prints `text` as it is, which has been said or is the same in every language.
pub(crate) fn print(text: impl AsRef<str>) -> Done {
    Ok(writeln!(io::stdout(), "{}", text.as_ref())?)
}

/// Waits for the computer, and returns its move. There is none if it claims a draw, or if
/// another program has changed the game by more than that move.
pub(super) fn computer_turn(session: &mut Session) -> Done<Option<Turn>> {
    let before = session.view().game.node();
    session.wait()?;
    let view = session.view();
    if let Some(stuck @ Advice::Stuck) = view.advice {
        let cause = stuck.words(view.profile(), |_| String::new());
        return Err(Failure::failed(cause));
    }
    match view.tree[view.game.node()].parent == Some(before) {
        true => Ok(view.game.turns().last().cloned()),
        false => Ok(None),
    }
}
