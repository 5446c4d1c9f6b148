//! The games of one file, to choose from.

use crate::line::{Input, Line};
use damson_core::{excerpt, printable};
use damson_explorer::Card;
use damson_native::Context;
use damson_record::{Entry, Reader};
use damson_session::{OpenGame, Options, PackedGame};
use damson_store::{Done, Failure};
use damson_text::{Worded, message};
use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::path::Path;

/// A game that has been read.
struct Listed {
    title: String,
    game: PackedGame,
    /// What to tell on opening it.
    notes: Vec<String>,
}

/// Reads a file only as far as the user looks.
pub(super) struct GameList<'a> {
    path: &'a Path,
    context: &'a Context,
    reader: Reader<'a>,
    games: Vec<Listed>,
}

impl<'a> GameList<'a> {
    /// The games that are listed at a time on a terminal.
    const PAGE: usize = 20;

    pub(super) fn open(path: &'a Path, options: &Options, context: &'a Context) -> Done<Self> {
        let request = options.game.request(context)?;
        let file = File::open(path).map_err(|error| Failure::unreadable(path, error))?;
        let reader = Reader::new(file, &*context.family).under(&request);
        Ok(Self {
            path,
            context,
            reader: reader.in_encoding(options.encoding),
            games: Vec::new(),
        })
    }

    /// The game that the arguments ask for, or the only one, or the one that the user picks.
    pub(super) fn first_choice(
        &mut self,
        number: Option<NonZeroUsize>,
        input: &mut Input,
    ) -> Done<Option<OpenGame>> {
        if !self.has(1)? {
            return Err(Failure::Failed(message!(
                "replay-no-game",
                path = self.path
            )));
        }
        match number.map(NonZeroUsize::get) {
            None if self.has(2)? => self.choose(input),
            number => Ok(Some(
                self.take(number.unwrap_or(1))?.map_err(Failure::failed)?,
            )),
        }
    }

    /// Lists the games and asks for one. `None` is the user's wish to leave.
    pub(super) fn choose(&mut self, input: &mut Input) -> Done<Option<OpenGame>> {
        let mut listed = self.list(0)?;
        loop {
            let answer = match input.ask(self.prompt(listed)?)? {
                Line::End => return Ok(None),
                Line::Refused(cause) => cause.to_owned(),
                Line::Text(text) => text.to_lowercase(),
            };
            match (&*answer, answer.trim_end_matches('.').parse()) {
                ("quit" | "q" | "exit", _) => return Ok(None),
                ("", _) => listed = self.list(listed)?,
                ("games" | "list", _) => listed = self.list(0)?,
                (_, Ok(number)) => match self.take(number)? {
                    Ok(game) => return Ok(Some(game)),
                    Err(cause) => writeln!(io::stdout(), "{cause}")?,
                },
                _ => writeln!(io::stdout(), "\"{}\" is not a number", excerpt(&answer))?,
            }
        }
    }

    fn prompt(&mut self, listed: usize) -> Done<&'static str> {
        match self.has(listed + 1)? {
            true => Ok("Which game? (a number, Enter for more, or quit)"),
            false => Ok("Which game? (a number, or quit)"),
        }
    }

    /// Lists a page of the games after the first `skipped`, and returns the last one's number.
    fn list(&mut self, skipped: usize) -> Done<usize> {
        let is_paged = io::stdout().is_terminal();
        let page = if is_paged { Self::PAGE } else { usize::MAX };
        let mut listed = skipped;
        while listed - skipped < page && self.has(listed + 1)? {
            let title = &self.games[listed].title;
            listed += 1;
            writeln!(io::stdout(), "{listed:>4}. {title}")?;
        }
        Ok(listed)
    }

    /// Announces game `number` and returns it, or else says what is wrong.
    fn take(&mut self, number: usize) -> Done<Result<OpenGame, String>> {
        if number == 0 || !self.has(number)? {
            self.has(usize::MAX)?;
            let (file, last) = (self.name(), self.games.len());
            return Ok(Err(format!(
                "there is no game {number}: {file} has games 1 to {last}"
            )));
        }
        let game = &self.games[number - 1];
        let opened = game
            .game
            .open(&self.context.data, &*self.context.family, &self.name());
        if opened.is_ok() {
            game.notes.iter().for_each(|note| self.context.notice(note));
            writeln!(io::stdout(), "Game {number}: {}", game.title)?;
        }
        Ok(opened.map_err(|it| it.to_string()))
    }

    /// Whether the file has as many as `count` games, which are then read.
    fn has(&mut self, count: usize) -> Done<bool> {
        while self.games.len() < count
            && let Some(entry) = self.reader.next()
        {
            let entry = entry.map_err(|error| Failure::unreadable(self.path, error))?;
            self.games.push(self.listed(&entry));
        }
        Ok(self.games.len() >= count)
    }

    fn listed(&self, entry: &Entry) -> Listed {
        let file = self.name();
        let inferred = |rules| {
            format!("It names no rules, so it is read as {rules} (--rules overrides this).")
        };
        let warnings = entry
            .warnings
            .iter()
            .map(|it| format!("warning: {}", it.in_file(&file)));
        Listed {
            title: Card::of(entry).message().to_string(),
            game: PackedGame::of(entry),
            notes: entry
                .inferred
                .iter()
                .map(inferred)
                .chain(warnings)
                .collect(),
        }
    }

    fn name(&self) -> String {
        printable(&self.path.to_string_lossy())
    }
}
