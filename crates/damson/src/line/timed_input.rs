//! Input that a falling flag does not wait for.

use super::input::{Input, Line};
use crate::context::Context;
use crate::interrupt::Interrupt;
use damson_host::failure::{Done, Failure};
use damson_host::session::Session;
use std::io::{self, Write};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::thread::JoinHandle;
use std::time::Duration;

/// Standard input. A read cannot be called off, so while a clock runs it is on a thread of its own,
/// and one that outlasts its game answers the next question.
pub(super) struct TimedInput {
    input: Input,
    is_typed: bool,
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
    fn start(mut input: Input, prompt: String) -> io::Result<Self> {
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

    /// Keeps the time of `session` until the line comes, or else a flag falls.
    fn wait(&self, session: &mut Session) -> Option<Done<Line>> {
        let was_over = session.view().outcome.is_some();
        while was_over || session.view().outcome.is_none() {
            match (self.answer).recv_timeout(session.patience().unwrap_or(Duration::MAX)) {
                Ok(line) => return Some(line),
                Err(RecvTimeoutError::Timeout) => session.wake(),
                Err(RecvTimeoutError::Disconnected) => return Some(Ok(Line::End)),
            }
        }
        None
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

    /// See [`Input::is_typed`].
    pub(super) fn is_typed(&self) -> bool {
        self.is_typed
    }

    /// As [`Input::ask`], but there is no line if the game is lost on time first.
    pub(super) fn ask(&mut self, prompt: &str, session: &mut Session) -> Done<Option<Line>> {
        let read = match self.pending.take() {
            None if session.patience().is_none() => return self.input.ask(prompt).map(Some),
            None => self.start(prompt)?,
            Some(read) => writeln!(io::stdout(), "{prompt}").map(|()| read)?,
        };
        let Some(line) = read.wait(session) else {
            self.pending = Some(read);
            write!(io::stdout(), "{}", "\n".repeat(self.is_typed.into()))?;
            return Ok(None);
        };
        let failed = |_| Failure::Failed("the input could not be read".to_owned());
        self.input = read.thread.join().map_err(failed)?;
        session.tick();
        line.map(Some)
    }

    fn start(&mut self, prompt: &str) -> Done<Read> {
        self.input.announce(prompt)?;
        let input = std::mem::take(&mut self.input);
        Ok(Read::start(input, prompt.to_owned())?)
    }
}

impl Drop for TimedInput {
    fn drop(&mut self) {
        if let Some(read) = self.pending.take().filter(|_| self.is_typed) {
            (read.restore)();
        }
    }
}
