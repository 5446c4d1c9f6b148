//! Lines from a player or a script.

use damson_store::{Done, Failure};
use damson_text::{Message, message};
use rustyline::error::ReadlineError;
use rustyline::{Config, DefaultEditor};
use std::io::{self, BufRead, IsTerminal, Write};
use std::sync::mpsc::Receiver;
use std::thread::JoinHandle;

/// What one read gave.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Line {
    /// A line, without the space around it.
    Text(String),
    /// A line that cannot be used, and why, as a clause.
    Refused(Message),
    /// There is no more input.
    End,
}

/// What a question gets. There is no line if the game moves on first.
pub(crate) type Answer = Done<Option<Line>>;

/// Standard input, with editing and history at a terminal.
#[derive(Default)]
pub struct Input {
    editor: Option<DefaultEditor>,
    /// Whether the last line ended in a CR, so that an LF may still belong to it.
    is_after_return: bool,
    /// Whether a person is typing the lines.
    pub(crate) is_typed: bool,
    /// The read that has the editor, if that has outlasted its question.
    pub(super) pending: Option<Read>,
}

/// A read that is going on.
pub(super) struct Read {
    pub(super) thread: JoinHandle<Input>,
    pub(super) answer: Receiver<Done<Line>>,
    /// Takes the terminal out of the line editor's mode.
    pub(super) restore: Box<dyn FnOnce() + Send>,
}

impl Input {
    const LONGEST_LINE: usize = 64 * 1024;

    /// Edits lines if a person is typing them. `Input::default()` never does.
    pub fn new() -> Self {
        // Without bracketed paste, a pasted list of moves arrives as the lines that it is.
        let config = Config::builder().bracketed_paste(false);
        let config = config.auto_add_history(true);
        let at_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
        let editor = at_terminal.then(|| DefaultEditor::with_config(config.build()).ok());
        Self {
            is_typed: matches!(editor, Some(Some(_))),
            editor: editor.flatten(),
            is_after_return: false,
            pending: None,
        }
    }

    /// Asks with `prompt` and reads the answer. A script sees the prompt as a line of its own.
    pub(crate) fn ask(&mut self, prompt: &str) -> Done<Line> {
        self.announce(prompt)?;
        self.read(prompt)
    }

    /// Prints `prompt`, unless the line editor will.
    pub(super) fn announce(&self, prompt: &str) -> io::Result<()> {
        match self.editor {
            Some(_) => Ok(()),
            None => writeln!(io::stdout(), "{prompt}"),
        }
    }

    /// Reads the answer to a `prompt` that has been announced.
    pub(super) fn read(&mut self, prompt: &str) -> Done<Line> {
        let Some(editor) = &mut self.editor else {
            return Ok(self.read_from(io::stdin().lock())?);
        };
        match editor.readline(&format!("{prompt} ")) {
            Ok(text) => Ok(Self::tidy(text.as_bytes())),
            Err(ReadlineError::Interrupted) => Err(Failure::Interrupted),
            Err(ReadlineError::Io(e)) if e.kind() == io::ErrorKind::InvalidData => {
                Ok(Line::Refused(message!("typed-not-text")))
            }
            // The end of input, or a terminal that has gone.
            Err(_) => Ok(Line::End),
        }
    }

    /// Reads one line, and holds no more of it than the limit. A CR ends it without waiting for an LF.
    fn read_from(&mut self, mut source: impl BufRead) -> io::Result<Line> {
        if self.is_after_return && source.fill_buf()?.starts_with(b"\n") {
            source.consume(1);
        }
        let (bytes, end) = Self::read_line(source)?;
        self.is_after_return = end == Some(b'\r');
        Ok(match (&*bytes, end) {
            ([], None) => Line::End,
            (bytes, _) => Self::tidy(bytes),
        })
    }

    /// The next line, and the byte that ends it.
    fn read_line(mut source: impl BufRead) -> io::Result<(Vec<u8>, Option<u8>)> {
        let (mut bytes, mut end) = (Vec::new(), None);
        while end.is_none()
            && let chunk @ [_, ..] = source.fill_buf()?
        {
            let found = chunk.iter().position(|byte| b"\r\n".contains(byte));
            let length = found.unwrap_or(chunk.len());
            let room = (Self::LONGEST_LINE + 1).saturating_sub(bytes.len());
            bytes.extend(&chunk[..length.min(room)]);
            end = chunk.get(length).copied();
            source.consume(length + usize::from(end.is_some()));
        }
        Ok((bytes, end))
    }

    fn tidy(bytes: &[u8]) -> Line {
        let byte_order_mark = '\u{feff}';
        match str::from_utf8(bytes) {
            _ if bytes.len() > Self::LONGEST_LINE => Line::Refused(message!("typed-too-long")),
            Ok(text) => Line::Text(text.trim_start_matches(byte_order_mark).trim().to_owned()),
            Err(_) => Line::Refused(message!("typed-not-text")),
        }
    }
}
