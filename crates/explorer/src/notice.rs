//! What there is to tell about a file as it is read.

use damson_record::{Encoding, Entry, Fault};
use serde::{Deserialize, Serialize};

/// One line to tell, without the file's name.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum Notice {
    /// The rules or the encoding had to be guessed.
    Guess(String),
    /// A game is odd.
    Warning(String),
    /// A game has an error.
    Fault(String),
}

impl Notice {
    /// The line as it is told of `file`, which must be safe to print.
    pub fn in_file(&self, file: &str) -> String {
        match self {
            Self::Guess(guess) => format!("{file}: {guess}"),
            Self::Warning(located) => format!("warning: {file}{located}"),
            Self::Fault(located) => format!("{file}{located}"),
        }
    }

    /// One for each of the faults of `entry`.
    pub fn faults(entry: &Entry) -> impl Iterator<Item = Self> {
        entry.faults().iter().map(located).map(Self::Fault)
    }
}

/// Follows the games of one file, so that each guess is told once.
#[derive(Default)]
pub struct Notices {
    rules: Vec<String>,
    encoding: Option<Encoding>,
}

impl Notices {
    /// The new guesses and the warnings, now that `entry` has been read and `encoding` guessed.
    pub fn news(&mut self, entry: &Entry, encoding: Option<Encoding>) -> Vec<Notice> {
        let guesses = [self.new_encoding(encoding), self.new_rules(entry)];
        let guesses = guesses.into_iter().flatten().map(Notice::Guess);
        let warnings = entry.warnings.iter().map(located).map(Notice::Warning);
        guesses.chain(warnings).collect()
    }

    fn new_encoding(&mut self, encoding: Option<Encoding>) -> Option<String> {
        let name = encoding?;
        if self.encoding.replace(name) == encoding {
            return None;
        }
        Some(format!(
            "it is not UTF-8, so it is read as {name} (--encoding overrides this)"
        ))
    }

    fn new_rules(&mut self, entry: &Entry) -> Option<String> {
        let is_new = |rules: &&String| entry.record.is_ok() && !self.rules.contains(rules);
        let (game, rules) = (entry.number, entry.inferred.as_ref().filter(is_new)?);
        self.rules.push(rules.clone());
        Some(format!(
            "game {game} names no rules, so it is read as {rules} (--rules overrides this)"
        ))
    }
}

/// All that follows the file's name.
fn located(fault: &Fault) -> String {
    fault.in_file("")
}
