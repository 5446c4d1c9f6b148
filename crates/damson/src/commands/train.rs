//! The `train` command.

use super::sitting::Sitting;
use super::train_choice::Choice;
use damson_core::{GameState, Profile, Side, excerpt};
use damson_native::Context;
use damson_record::{Encoding, Entry, Reader};
use damson_session::{Course, Day, GameArgs, Options, Preparation};
use damson_store::{Done, Failure, Listed};
use damson_text::{Message, message};
use std::fs::File;
use std::io::{self, Write};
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

    /// Print puzzles as records, with their solutions; by default all the built-in ones
    #[arg(long, group = "course", conflicts_with = "tui")]
    export: bool,

    /// Print puzzles as a page of diagrams, with their solutions apart; by default 12
    #[arg(long, group = "course", conflicts_with = "tui")]
    sheet: bool,

    #[command(flatten)]
    choice: Choice,

    /// Drill one side's moves in this file's lines; with --mine, say where your games left them
    #[arg(long, value_name = "FILE", requires = "side")]
    #[arg(conflicts_with_all = ["daily", "endings", "export", "sheet", "number"])]
    repertoire: Option<PathBuf>,

    /// The side whose repertoire it is, such as white
    #[arg(long = "as", value_name = "COLOUR", requires = "repertoire")]
    side: Option<String>,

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
        match &self.repertoire {
            Some(path) if self.mine => self.compare(path, context),
            _ if self.export => self
                .choice
                .export(&self.game.open(context)?, self.seed, context),
            _ if self.sheet => self
                .choice
                .print(&self.game.open(context)?, self.seed, context),
            _ => (self.sitting).run(context, &self.options(), |it| self.course(it, context)),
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
        let is_print = self.export || self.sheet;
        let is_other = self.daily || self.repertoire.is_some();
        let cause = match (self.file.is_some(), self.mine || self.endings) {
            (true, is_course) if is_course || is_print || is_other => message!("train-stray-file"),
            (has_file, is_course)
                if self.choice.is_given() && (has_file || is_course || is_other) =>
            {
                message!("train-stray-choice")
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
        if let Some(path) = &self.repertoire {
            return Course::repertoire(context, self.preparation(path, context)?);
        }
        match &self.file {
            Some(path) => self.read(path, context, |entries| Course::file(entries, self.number)),
            None if self.daily => Course::daily(&rules, Day::today()),
            None if self.endings => Course::endings(rules, self.number),
            None if self.mine => {
                Course::library(context, context.family.clone(), self.number, is_wanted)
            }
            None => self.choice.course(rules),
        }
    }

    fn preparation(&self, path: &Path, context: &Context) -> Done<Preparation> {
        let name = self.side.as_deref().unwrap_or_default();
        let side = |profile: &Profile| {
            let sides = Message::one_of(Side::BOTH.map(|it| profile.name(it).to_lowercase()));
            let unknown = message!("train-bad-side", name = excerpt(name), sides);
            profile.side_named(name).ok_or(Failure::usage(unknown))
        };
        self.read(path, context, |entries| Preparation::read(entries, side))
    }

    /// Says where each of the user's games left the repertoire at `path`.
    fn compare(&self, path: &Path, context: &Context) -> Done {
        let preparation = self.preparation(path, context)?;
        preparation.caveats.iter().for_each(|it| context.notice(it));
        for departure in preparation.departures(context).map_err(Failure::failed)? {
            writeln!(io::stdout(), "{}", context.say(departure))?;
        }
        Ok(())
    }

    /// What `take` makes of the games of the file at `path`.
    fn read<T>(
        &self,
        path: &Path,
        context: &Context,
        take: impl FnOnce(&mut dyn Iterator<Item = Entry>) -> Done<T>,
    ) -> Done<T> {
        let unread = |error| Failure::unreadable(path, error);
        let reader = Reader::new(File::open(path).map_err(unread)?, context.family.as_ref());
        let request = self.game.request(context)?;
        let reader = reader.under(&request).in_encoding(self.encoding);
        let mut error = None;
        let taken = take(&mut reader.map_while(|entry| entry.map_err(|it| error = Some(it)).ok()));
        error.map_or(taken, |error| Err(unread(error)))
    }
}
