//! Who plays.

use super::command_line;
use crate::message::Message;
use damson_core::{excerpt, printable};
use damson_engine::Level;
use std::fmt;
use std::path::Path;
use std::str::FromStr;

/// A player, as the command line gives it.
#[derive(Clone, Debug)]
pub(super) enum Entrant {
    Level(Level),
    /// The words of a command line, at least one, and the parameters to set.
    Program(Vec<String>, Vec<Param>),
}

impl Entrant {
    /// The two `entrants`, each with its `params`.
    pub(super) fn pair(entrants: &[Self], params: &[Param]) -> Result<[Self; 2], String> {
        let miscounted = |_| "give --player twice, as in --player 3 --player 4".to_owned();
        let mut pair: [Self; 2] = entrants.to_vec().try_into().map_err(miscounted)?;
        for param in params {
            match &mut pair[param.player] {
                Self::Program(_, its_params) => its_params.push(param.clone()),
                level => return Err(format!("--param is for Hub engines, not for {level}")),
            }
        }
        Ok(pair)
    }

    pub(super) fn is_program(&self) -> bool {
        matches!(self, Self::Program(..))
    }

    /// The parameters of both, as `--param` takes them, if there are any.
    pub(super) fn params(pair: &[Self; 2]) -> Option<String> {
        let params = pair.iter().flat_map(|entrant| match entrant {
            Self::Level(_) => [].iter(),
            Self::Program(_, params) => params.iter(),
        });
        let word = |it: &Param| format!("{}:{}={}", it.player + 1, it.name, it.value);
        Some(Vec::from_iter(params.map(word)).join(" ")).filter(|words| !words.is_empty())
    }

    /// Their names, told apart if they are the same.
    pub(super) fn names(pair: &[Self; 2]) -> [String; 2] {
        match pair.each_ref().map(Self::to_string) {
            [one, other] if one == other => [format!("{one} (1)"), format!("{other} (2)")],
            names => names,
        }
    }
}

impl FromStr for Entrant {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.trim().parse::<f64>().is_ok() {
            return text
                .parse()
                .map(Self::Level)
                .map_err(|error| error.to_string());
        }
        match command_line::split(text) {
            Some(words) => Ok(Self::Program(words, Vec::new())),
            None => Err("give a level, or a command line with every quote closed".to_owned()),
        }
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => write!(formatter, "Level {level}"),
            Self::Program(words, _) => {
                let short = |word| Path::new(word).file_name().map(|it| it.to_string_lossy());
                let words: Vec<_> = words.iter().filter_map(short).collect();
                formatter.write_str(&printable(&words.join(" ")))
            }
        }
    }
}

/// A Hub parameter for one player.
#[derive(Clone, Debug)]
pub(super) struct Param {
    /// 0 or 1.
    player: usize,
    name: String,
    value: String,
}

impl Param {
    pub(super) fn name(&self) -> &str {
        &self.name
    }

    /// What to say of an engine that has not declared it.
    pub(super) fn doubt(&self) -> String {
        let name = excerpt(&self.name);
        format!("did not declare the parameter \"{name}\", and may ignore it")
    }

    pub(super) fn command(&self) -> Message {
        Message::new("set-param")
            .with("name", &self.name)
            .with("value", &self.value)
    }
}

impl FromStr for Param {
    type Err = &'static str;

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
        param.ok_or("give the player, 1 or 2, then a name and a value, as in 2:threads=4")
    }
}
