//! Who plays.

use super::command_line;
use damson_engine::Level;
use damson_text::{Message, Worded, message};
use std::path::Path;
use std::str::FromStr;

/// A player, as the command line gives it.
#[derive(Clone, Debug)]
pub(super) enum Entrant {
    Level(Level),
    Program(Program),
}

/// A Hub engine.
#[derive(Clone, Debug)]
pub(super) struct Program {
    /// Its command line, of at least one word.
    pub(super) words: Vec<String>,
    pub(super) params: Vec<Param>,
}

impl Entrant {
    /// The two `entrants`, each with its `params`.
    pub(super) fn pair(entrants: &[Self], params: &[Param]) -> Result<[Self; 2], Message> {
        let miscounted = |_| message!("match-two-players");
        let mut pair: [Self; 2] = entrants.to_vec().try_into().map_err(miscounted)?;
        for param in params {
            match &mut pair[param.player] {
                Self::Program(program) => program.params.push(param.clone()),
                level => return Err(message!("match-param-for-level", level = *level)),
            }
        }
        Ok(pair)
    }

    pub(super) fn params(&self) -> &[Param] {
        match self {
            Self::Level(_) => &[],
            Self::Program(program) => &program.params,
        }
    }

    /// Their names, told apart if they are the same.
    pub(super) fn names(pair: &[Self; 2]) -> [Message; 2] {
        match pair.each_ref().map(Self::message) {
            [one, other] if one == other => {
                [1, 2].map(|number| message!("match-namesake", name = one, number))
            }
            names => names,
        }
    }
}

impl FromStr for Entrant {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        if text.trim().parse::<f64>().is_ok() {
            return text.parse().map(Self::Level).map_err(|it| it.message());
        }
        let words = command_line::split(text).ok_or(message!("match-player-form"))?;
        let params = Vec::new();
        Ok(Self::Program(Program { words, params }))
    }
}

impl Worded for Entrant {
    fn message(&self) -> Message {
        match self {
            Self::Level(level) => message!("match-level", level),
            Self::Program(Program { words, .. }) => {
                let short = |word| Path::new(word).file_name().map(Path::new);
                Message::joined(words.iter().filter_map(short), " ")
            }
        }
    }
}

/// A Hub parameter for one player.
#[derive(Clone, Debug)]
pub(super) struct Param {
    /// 0 or 1.
    player: usize,
    pub(super) name: String,
    pub(super) value: String,
}

impl Param {
    /// As `--param` takes it.
    pub(super) fn argument(&self) -> String {
        format!("{}:{}={}", self.player + 1, self.name, self.value)
    }
}

impl FromStr for Param {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read = |(player, prefix)| {
            let (name, value) = text.strip_prefix(prefix)?.split_once('=')?;
            let (name, value) = (name.to_owned(), value.to_owned());
            Some(Self {
                player,
                name,
                value,
            })
        };
        let param = ["1:", "2:"].into_iter().enumerate().find_map(read);
        param.ok_or(message!("match-param-form"))
    }
}
