//! What is wrong in a file, and where.

use crate::label::Label;
use damson_text::{Message, Worded, excerpt, message};
use std::fmt;

/// Something wrong with one game. All its text is safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The line of the file, from 1.
    pub line: usize,
    /// The game's place in the file, from 1.
    pub game: usize,
    /// The move as it is numbered and written, such as `12... 19-23`, if the fault is at one.
    pub at_move: Option<String>,
    /// What is wrong, as a clause.
    pub cause: Message,
}

impl Fault {
    /// The most faults, and the most warnings, that are given for one game.
    pub(crate) const MOST: usize = 20;

    /// A fault whose game the reader has yet to number.
    pub(crate) fn new(line: usize, cause: impl Worded) -> Self {
        Self {
            line,
            game: 0,
            at_move: None,
            cause: cause.message(),
        }
    }

    /// The same at the move that is numbered and `written` so.
    pub(crate) fn at(self, label: Label, written: &str) -> Self {
        let at_move = Some(format!("{label} {}", excerpt(written)));
        Self { at_move, ..self }
    }

    /// Adds it to those of one game, unless they are as many as are given.
    pub(crate) fn add_to(self, faults: &mut Vec<Self>) {
        if faults.len() < Self::MOST {
            faults.push(self);
        }
    }

    /// It as compilers put it: `games.pdn:7: game 2, move 3. 28-22: ...`. `file` must be safe to
    /// print.
    pub fn in_file(&self, file: impl Worded) -> Message {
        let (line, detail) = (self.line, self.detail());
        message!("record-fault-in-file", file, line, detail)
    }

    fn detail(&self) -> Message {
        let Self { game, cause, .. } = self;
        match &self.at_move {
            Some(written) => message!("record-fault-at-move", game, written, cause),
            None => message!("record-fault-in-game", game, cause),
        }
    }
}

impl Worded for Fault {
    fn message(&self) -> Message {
        let (line, detail) = (self.line, self.detail());
        message!("record-fault-on-line", line, detail)
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(formatter)
    }
}
