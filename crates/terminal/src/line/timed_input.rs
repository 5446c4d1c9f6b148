//! Input that a falling flag, a failed save and another program's move do not wait for.
//!
//! A read cannot be called off, so while the session has work of its own it is on a thread, and one
//! that outlasts its position answers the next question.

use super::input::{Answer, Input, Line, Read};
use damson_native::{Context, Interrupt};
use damson_session::Session;
use damson_store::{Done, Failure};
use damson_text::{Message, message};
use std::io::{self, Write};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

/// Whether a question no longer stands.
type IsVoid<'a> = &'a dyn Fn(&Session) -> bool;

impl Read {
    /// Asks with `prompt`. `input` is of no use until it is put back.
    fn start(input: &mut Input, prompt: &str) -> io::Result<Self> {
        input.announce(prompt)?;
        let (mut lent, prompt) = (std::mem::take(input), prompt.to_owned());
        input.is_typed = lent.is_typed;
        let (restore, (sender, answer)) = (Box::new(Interrupt::terminal_restorer()), channel());
        let read = move || {
            let _ = sender.send(lent.read(&prompt));
            lent
        };
        let builder = std::thread::Builder::new().stack_size(Context::STACK_BYTES);
        Ok(Self {
            thread: builder.spawn(read)?,
            answer,
            restore,
        })
    }

    /// Wakes `session` whenever it wants until the line comes, or else the question `is_void`.
    fn wait(&self, session: &mut Session, is_void: IsVoid) -> Option<Done<Line>> {
        while !is_void(session) {
            match (self.answer).recv_timeout(session.timeout().unwrap_or(Duration::MAX)) {
                Ok(line) => return Some(line),
                Err(RecvTimeoutError::Timeout) => session.wake(),
                Err(RecvTimeoutError::Disconnected) => return Some(Ok(Line::End)),
            }
        }
        None
    }
}

impl Input {
    /// As [`Input::ask`], and `session` is woken meanwhile whenever it wants.
    pub(crate) fn ask_beside(&mut self, prompt: Message, session: &mut Session) -> Answer {
        self.ask_until(&session.context().say(prompt), session, &|_| false)
    }

    /// The same, but there is no line if the game moves on first.
    pub(super) fn ask_in_game(&mut self, prompt: &str, session: &mut Session) -> Answer {
        let situation = |session: &Session| (session.view().progress(), session.view().lock);
        let asked_in = situation(session);
        self.ask_until(prompt, session, &|now| situation(now) != asked_in)
    }

    fn ask_until(&mut self, prompt: &str, session: &mut Session, is_void: IsVoid) -> Answer {
        let read = match self.pending.take() {
            None if session.timeout().is_none() => return self.ask(prompt).map(Some),
            None => Read::start(self, prompt)?,
            Some(read) => writeln!(io::stdout(), "{prompt}").map(|()| read)?,
        };
        let Some(line) = read.wait(session, is_void) else {
            self.pending = Some(read);
            write!(io::stdout(), "{}", "\n".repeat(self.is_typed.into()))?;
            return Ok(None);
        };
        let failed = |_| Failure::failed(message!("typed-unreadable"));
        *self = read.thread.join().map_err(failed)?;
        session.tick();
        line.map(Some)
    }
}

impl Drop for Input {
    fn drop(&mut self) {
        if self.is_typed
            && let Some(read) = self.pending.take()
        {
            (read.restore)();
        }
    }
}
