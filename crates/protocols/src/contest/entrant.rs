//! Who plays.

use crate::client::Program;
use damson_engine::Level;
use damson_text::{Message, Worded, message};
use std::str::FromStr;

/// A player, as the command line gives it.
#[derive(Clone, Debug)]
pub(super) enum Entrant {
    Level(Level),
    Program(Program),
}

impl Entrant {
    /// The two `entrants`, each with its `params`.
    pub(super) fn pair(entrants: &[Self], params: &[Param]) -> Result<[Self; 2], Message> {
        let miscounted = |_| message!("match-two-players");
        let mut pair: [Self; 2] = entrants.to_vec().try_into().map_err(miscounted)?;
        for param in params {
            match &mut pair[param.player] {
                Self::Program(program) => program.params.push(param.setting.clone()),
                level => return Err(message!("match-param-for-level", level = *level)),
            }
        }
        Ok(pair)
    }

    /// Its parameters as `--param` takes them, for the player of this `number`.
    pub(super) fn params(&self, number: usize) -> Vec<String> {
        let argument = |(name, value): &(String, String)| format!("{number}:{name}={value}");
        match self {
            Self::Level(_) => Vec::new(),
            Self::Program(program) => program.params.iter().map(argument).collect(),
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
        let program = Program::of(text).ok_or(message!("match-player-form"));
        program.map(Self::Program)
    }
}

impl Worded for Entrant {
    fn message(&self) -> Message {
        match self {
            Self::Level(level) => message!("match-level", level),
            Self::Program(program) => program.message(),
        }
    }
}

/// A Hub parameter for one player.
#[derive(Clone, Debug)]
pub(super) struct Param {
    /// 0 or 1.
    player: usize,
    /// Its name and value.
    setting: (String, String),
}

impl FromStr for Param {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read = |(player, prefix)| {
            let (name, value) = text.strip_prefix(prefix)?.split_once('=')?;
            let setting = (name.to_owned(), value.to_owned());
            Some(Self { player, setting })
        };
        let param = ["1:", "2:"].into_iter().enumerate().find_map(read);
        param.ok_or(message!("match-param-form"))
    }
}
