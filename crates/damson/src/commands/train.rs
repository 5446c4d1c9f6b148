//! The `train` command.

use super::sitting::Sitting;
use damson_core::GameState;
use damson_native::Context;
use damson_play::View;
use damson_puzzles::{Pack, Puzzle};
use damson_record::{Encoding, Reader};
use damson_session::{Course, Day, GameArgs, Options};
use damson_store::{Done, Failure, Listed};
use damson_text::message;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A file of problems; by default, the built-in puzzles for the rules in force
    file: Option<PathBuf>,

    #[command(flatten)]
    game: GameArgs,

    /// Solve today's puzzle, which is the same for everyone
    #[arg(long, group = "course")]
    daily: bool,

    /// Find better moves for the mistakes in your own games
    #[arg(long, group = "course")]
    mine: bool,

    /// Win or hold endings against perfect defence; --position sets one up
    #[arg(long, group = "course")]
    endings: bool,

    /// Print the built-in puzzles as records, with their solutions
    #[arg(long, group = "course", conflicts_with = "tui")]
    export: bool,

    /// Start with this problem of FILE or this ending, or with --mine take only this game of yours
    #[arg(long = "game", visible_alias = "from", value_name = "N")]
    number: Option<NonZeroUsize>,

    #[command(flatten)]
    sitting: Sitting,

    /// Make the choice of exercises repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Read FILE in this encoding, such as windows-1250, if the guess is wrong
    #[arg(long, value_name = "NAME")]
    encoding: Option<Encoding>,
}

impl Args {
    pub(super) fn run(mut self, context: &Context) -> Done {
        self.take_size();
        self.refuse_strays()?;
        match self.export {
            true => export(&self.game.open(context)?),
            false => (self.sitting).run(context, &self.options(), |it| self.course(it, context)),
        }
    }

    /// In `train 10` the first word is a size, unless there is a file of that name.
    fn take_size(&mut self) {
        let is_numeric = |word: &str| word.split(['x', 'X']).all(|it| it.parse::<usize>().is_ok());
        let is_size = |word: &mut PathBuf| !word.exists() && word.to_str().is_some_and(is_numeric);
        if let Some(size) = self.file.take_if(is_size) {
            self.game.size.insert(0, size.display().to_string());
        }
    }

    fn refuse_strays(&self) -> Done {
        let cause = match (self.file.is_some(), self.mine || self.endings) {
            (true, is_course) if is_course || self.export || self.daily => {
                message!("train-stray-file")
            }
            _ if self.game.position.is_some() && !self.endings => message!("train-stray-position"),
            (false, false) if self.number.is_some() => message!("train-stray-game"),
            (_, _) => return Ok(()),
        };
        Err(Failure::usage(cause))
    }

    fn options(&self) -> Options {
        Options {
            game: self.game.clone(),
            seed: self.seed,
            ..Options::default()
        }
    }

    fn course(&self, rules: GameState, context: &Context) -> Done<Course> {
        let request = self.game.request(context)?;
        let is_wanted = |it: &Listed| {
            let has_rules = request.rules.iter().all(|rules| *rules == it.rules);
            has_rules && request.size.is_none_or(|size| Some(size) == it.size)
        };
        match &self.file {
            Some(path) => self.problems(path, context),
            None if self.daily => Course::daily(&rules, Day::today()),
            None if self.endings => Course::endings(rules, self.number),
            None if self.mine => {
                Course::library(context, context.family.clone(), self.number, is_wanted)
            }
            None => Course::puzzles(rules),
        }
    }

    fn problems(&self, path: &Path, context: &Context) -> Done<Course> {
        let unread = |error| Failure::unreadable(path, error);
        let reader = Reader::new(File::open(path).map_err(unread)?, context.family.as_ref());
        let request = self.game.request(context)?;
        let reader = reader.under(&request).in_encoding(self.encoding);
        let mut error = None;
        let entries = reader.map_while(|entry| entry.map_err(|it| error = Some(it)).ok());
        let course = Course::file(entries, self.number);
        error.map_or(course, |error| Err(unread(error)))
    }
}

fn export(rules: &GameState) -> Done {
    let title = View::title_of(rules.profile());
    let none = || Failure::failed(message!("train-no-puzzles", title));
    let lines = Pack::of(rules.profile()).ok_or_else(none)?.lines();
    let mut out = BufWriter::new(io::stdout().lock());
    for (number, puzzle) in (1..).zip(lines.filter_map(|line| Puzzle::read(line, rules))) {
        let mut record = puzzle.record();
        record.tags.set("Event", &format!("Damson puzzle {number}"));
        record.complete_roster();
        writeln!(out, "{record}")?;
    }
    Ok(out.flush()?)
}
