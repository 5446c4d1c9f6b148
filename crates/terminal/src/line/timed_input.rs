//! Input that a falling flag, a failed save and another program's move do not wait for.

use super::input::{Input, Line};
use damson_native::{Context, Interrupt};
use damson_session::Session;
use damson_store::{Done, Failure};
use damson_text::{Message, message};
use std::io::{self, Write};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::thread::JoinHandle;
use std::time::Duration;

/// Standard input. A read cannot be called off, so while the session has work of its own it is on a
/// thread, and one that outlasts its position answers the next question.
#[derive(Default)]
pub(super) struct TimedInput {
    input: Input,
    /// See [`Input::is_typed`].
    pub(super) is_typed: bool,
    pending: Option<Read>,
}

/// A read that is going on.
struct Read {
    thread: JoinHandle<Input>,
    answer: Receiver<Done<Line>>,
    /// Takes the terminal out of the line editor's mode.
    restore: Box<dyn FnOnce()>,
}

impl Read {
    /// Asks with `prompt`. `input` is of no use until it is put back.
    fn start(input: &mut Input, prompt: &str) -> io::Result<Self> {
        input.announce(prompt)?;
        let (mut input, prompt) = (std::mem::take(input), prompt.to_owned());
        let (restore, (sender, answer)) = (Box::new(Interrupt::terminal_restorer()), channel());
        let read = move || {
            let _ = sender.send(input.read(&prompt));
            input
        };
        let builder = std::thread::Builder::new().stack_size(Context::STACK_BYTES);
        Ok(Self {
            thread: builder.spawn(read)?,
            answer,
            restore,
        })
    }

    /// Wakes `session` whenever it wants until the line comes, or else the question `is_void`.
    fn wait(
        &self,
        session: &mut Session,
        is_void: impl Fn(&Session) -> bool,
    ) -> Option<Done<Line>> {
        while !is_void(session) {
            match (self.answer).recv_timeout(session.timeout().unwrap_or(Duration::MAX)) {
                Ok(line) => return Some(line),
                Err(RecvTimeoutError::Timeout) => session.wake(),
                Err(RecvTimeoutError::Disconnected) => return Some(Ok(Line::End)),
            }
        }
        None
    }

    fn finish(self) -> Done<Input> {
        let failed = |_| Failure::failed(message!("typed-unreadable"));
        self.thread.join().map_err(failed)
    }
}

impl Input {
    /// As [`Input::ask`], and `session` is woken meanwhile whenever it wants.
    pub(crate) fn ask_beside(&mut self, prompt: Message, session: &mut Session) -> Done<Line> {
        let prompt = &session.context().say(prompt);
        if session.timeout().is_none() {
            return self.ask(prompt);
        }
        let read = Read::start(self, prompt)?;
        let line = read.wait(session, |_| false);
        *self = read.finish()?;
        line.unwrap_or(Ok(Line::End))
    }
}

impl TimedInput {
    pub(super) fn new(input: Input) -> Self {
        Self {
            is_typed: input.is_typed(),
            input,
            pending: None,
        }
    }

    /// As [`Input::ask`], but there is no line if the game moves on first.
    pub(super) fn ask(&mut self, prompt: &str, session: &mut Session) -> Done<Option<Line>> {
        let read = match self.pending.take() {
            None if session.timeout().is_none() => return self.input.ask(prompt).map(Some),
            None => Read::start(&mut self.input, prompt)?,
            Some(read) => writeln!(io::stdout(), "{prompt}").map(|()| read)?,
        };
        let situation = |session: &Session| (session.view().progress(), session.view().lock);
        let asked_in = situation(session);
        let Some(line) = read.wait(session, |now| situation(now) != asked_in) else {
            self.pending = Some(read);
            write!(io::stdout(), "{}", "\n".repeat(self.is_typed.into()))?;
            return Ok(None);
        };
        self.input = read.finish()?;
        session.tick();
        line.map(Some)
    }
}

impl Drop for TimedInput {
    fn drop(&mut self) {
        if self.is_typed
            && let Some(read) = self.pending.take()
        {
            (read.restore)();
        }
    }
}
