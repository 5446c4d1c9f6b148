//! Lines from a player or a script.

use crate::failure::{Done, Failure};
use rustyline::error::ReadlineError;
use rustyline::{Config, DefaultEditor};
use std::io::{self, BufRead, IsTerminal, Read, Write};

/// What one read gave.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Line {
    /// A line, without the space around it.
    Text(String),
    /// A line that cannot be used, and why, as a clause.
    Refused(&'static str),
    /// There is no more input.
    End,
}

/// Standard input, with editing and history at a terminal.
#[derive(Default)]
pub(crate) struct Input(Option<DefaultEditor>);

impl Input {
    const LONGEST_LINE: usize = 64 * 1024;
    const TOO_LONG: Line = Line::Refused("that line is longer than the limit of 64 KiB");
    const NOT_TEXT: Line = Line::Refused("that line is not UTF-8 text");

    /// Edits lines if a person is typing them. `Input::default()` never does.
    pub(crate) fn new() -> Self {
        // Without bracketed paste, a pasted list of moves arrives as the lines that it is.
        let config = Config::builder()
            .auto_add_history(true)
            .bracketed_paste(false);
        let at_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
        Self(
            at_terminal
                .then(|| DefaultEditor::with_config(config.build()).ok())
                .flatten(),
        )
    }

    /// Asks with `prompt` and reads the answer. A script sees the prompt as a line of its own.
    pub(crate) fn ask(&mut self, prompt: &str) -> Done<Line> {
        let Some(editor) = &mut self.0 else {
            writeln!(io::stdout(), "{prompt}")?;
            return Ok(Self::read_from(io::stdin().lock())?);
        };
        match editor.readline(&format!("{prompt} ")) {
            Ok(text) if text.len() > Self::LONGEST_LINE => Ok(Self::TOO_LONG),
            Ok(text) => Ok(Self::tidy(&text)),
            Err(ReadlineError::Interrupted) => Err(Failure::Interrupted),
            Err(ReadlineError::Io(e)) if e.kind() == io::ErrorKind::InvalidData => {
                Ok(Self::NOT_TEXT)
            }
            // The end of input, or a terminal that has gone.
            Err(_) => Ok(Line::End),
        }
    }

    /// Reads one line, and holds no more of it than the limit.
    pub(crate) fn read_from(mut source: impl BufRead) -> io::Result<Line> {
        let mut bytes = Vec::new();
        let limit = Self::LONGEST_LINE as u64 + 1;
        if (&mut source).take(limit).read_until(b'\n', &mut bytes)? == 0 {
            return Ok(Line::End);
        }
        if bytes.len() > Self::LONGEST_LINE && !bytes.ends_with(b"\n") {
            source.skip_until(b'\n')?;
            return Ok(Self::TOO_LONG);
        }
        Ok(str::from_utf8(&bytes).map_or(Self::NOT_TEXT, Self::tidy))
    }

    fn tidy(text: &str) -> Line {
        let byte_order_mark = '\u{feff}';
        Line::Text(text.trim_start_matches(byte_order_mark).trim().to_owned())
    }
}
