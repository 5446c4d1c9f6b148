//! One source of games.

use damson_core::printable;
use damson_text::{Language, Message, Worded, message};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

/// What a command reads games from.
pub enum Input {
    /// Standard input.
    Standard,
    /// A file.
    File(PathBuf),
    /// A folder that gives no files, and why.
    Barren(PathBuf, Message),
}

impl Input {
    /// The endings of the files that a folder stands for.
    const ENDINGS: [&'static str; 3] = ["pdn", "pgn", "fen"];

    /// What `path` stands for on a command line. A folder's files are in the order of their names.
    pub fn named(path: &Path) -> Vec<Self> {
        if path == Path::new("-") {
            return vec![Self::Standard];
        } else if !path.is_dir() {
            return vec![Self::File(path.to_owned())];
        }
        let is_shown = |entry: &DirEntry| {
            entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
        };
        let walk = WalkDir::new(path).sort_by_file_name().into_iter();
        let mut inputs = Vec::from_iter(walk.filter_entry(is_shown).filter_map(Self::found));
        if inputs.is_empty() {
            let endings = Message::choice_of(Self::ENDINGS.map(|it| format!(".{it}")));
            let cause = message!("input-no-files", endings);
            inputs.push(Self::Barren(path.to_owned(), cause));
        }
        inputs
    }

    fn found(entry: walkdir::Result<DirEntry>) -> Option<Self> {
        let barren = |path: &Path, cause: &io::Error| Self::Barren(path.into(), cause.message());
        let path = match entry {
            Ok(entry) => entry.into_path(),
            Err(error) => return Some(barren(error.path()?, error.io_error()?)),
        };
        let own = path.extension()?;
        let is_of_games = Self::ENDINGS.iter().any(|it| own.eq_ignore_ascii_case(it));
        (is_of_games && path.is_file()).then_some(Self::File(path))
    }

    /// Its bytes.
    ///
    /// # Errors
    ///
    /// If it cannot be opened.
    pub fn open(&self) -> io::Result<Box<dyn Read>> {
        match self {
            Self::Standard => Ok(Box::new(io::stdin().lock())),
            Self::File(path) => Ok(Box::new(File::open(path)?)),
            Self::Barren(_, cause) => Err(io::Error::other(cause.clone())),
        }
    }

    /// What to call it, safe to print.
    pub fn name(&self, language: &Language) -> String {
        match self {
            Self::Standard => language.say(message!("input-standard")),
            Self::File(path) | Self::Barren(path, _) => printable(&path.to_string_lossy()),
        }
    }

    /// The bytes that it will give, if that can be known.
    pub fn length(&self) -> Option<u64> {
        match self {
            Self::Standard => None,
            Self::File(path) => {
                fs::metadata(path).map_or(Some(0), |found| found.is_file().then_some(found.len()))
            }
            Self::Barren(..) => Some(0),
        }
    }
}
