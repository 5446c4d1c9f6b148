//! The words that a person reads of one of their games.

use serde::Serialize;

/// How a game went for the user.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    /// They beat the computer.
    Won,
    /// The computer beat them.
    Lost,
    /// A game of theirs was drawn.
    Drawn,
    /// It is theirs, and can go on.
    Open,
    /// It was won between two people, was only studied, or cannot be read.
    Other,
}

/// One row of My games, in one language. It displays as a line.
#[derive(Clone, Debug)]
pub struct Row {
    /// The players.
    pub title: String,
    /// How it ended, or that it has not.
    pub verdict: String,
    /// The user's colour, the time, the length and the rules, as far as they are known.
    pub details: Vec<String>,
}

impl std::fmt::Display for Row {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let details = self.details.join(" · ");
        write!(formatter, "{} · {} · {details}", self.verdict, self.title)
    }
}
