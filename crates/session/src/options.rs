//! The options that every front end takes.

use crate::game_args::GameArgs;
use damson_core::{Side, excerpt};
use damson_engine::Level;
use damson_play::{Clock, EngineName, Refusal, Seating, TimeControl, View};
use damson_record::{Encoding, Record};
use damson_store::{Done, Failure};
use damson_text::{Message, message};
use std::num::NonZeroUsize;
use std::path::PathBuf;

/// What to play, against whom, and how to keep it.
#[derive(clap::Args, Clone, Debug, Default)]
pub struct Options {
    /// Which game to set up.
    #[command(flatten)]
    pub game: GameArgs,

    /// Let the computer play a colour, or both, or none
    #[arg(long, value_name = "SIDE", help_heading = "Players")]
    pub computer: Option<String>,

    /// The computer's strength, from 1 (a beginner) to 10; alone, it lets you move first against it
    #[arg(long, value_name = "1..10", help_heading = "Players")]
    pub level: Option<Level>,

    /// The other engines that the command line has named. The first takes the computer's place.
    #[arg(skip)]
    pub engines: Vec<EngineName>,

    /// Ask "Are you sure?" before a move that loses a piece, against levels 1 to 3; alone, level 1
    #[arg(long, help_heading = "Players")]
    pub coach: bool,

    /// Play on the clock: 5+3 is five minutes each and three seconds more a move; 30s+0 gives seconds;
    /// 30/move is thirty seconds for each move
    #[arg(long, value_name = "MINUTES+SECONDS", help_heading = "Players")]
    pub clock: Option<TimeControl>,

    /// Begin with one of the 156 three-move openings of english tournament play, drawn by lot
    #[arg(long, conflicts_with_all = ["position", "resume"], help_heading = "Players")]
    pub ballot: bool,

    /// Make the computer's choices repeatable
    #[arg(long, value_name = "N", help_heading = "Players")]
    pub seed: Option<u64>,

    /// A person's name, which is remembered; give it twice for two people
    #[arg(long = "name", value_name = "NAME", help_heading = "Players")]
    pub names: Vec<String>,

    /// Keep the game's record in this file, up to date after every turn
    #[arg(long, value_name = "FILE", help_heading = "Files")]
    pub save: Option<PathBuf>,

    /// Go on with the game in FILE, or else with one of your own
    #[arg(
        long,
        value_name = "FILE",
        conflicts_with = "position",
        help_heading = "Files"
    )]
    pub resume: Option<Option<PathBuf>>,

    /// Which of your games, as the games command numbers them, or which game of FILE
    #[arg(long = "game", value_name = "N", help_heading = "Files")]
    pub number: Option<NonZeroUsize>,

    /// Put a tag in the record, as in --tag "Event=Club night"
    #[arg(long = "tag", value_name = "NAME=VALUE", value_parser = tag, help_heading = "Files")]
    pub tags: Vec<(String, String)>,

    /// Read FILE in this encoding, such as windows-1250, if the guess is wrong
    #[arg(long, value_name = "NAME", help_heading = "Files")]
    pub encoding: Option<Encoding>,

    /// Draw the last position in this file
    #[arg(long, value_name = "FILE", help_heading = "Files")]
    pub html: Option<PathBuf>,
}

impl Options {
    /// The engine that takes the computer's place, if any does.
    pub fn engine(&self) -> Option<EngineName> {
        self.engines.first().copied()
    }

    /// Who plays the game of `record`. What the options leave out is as the record has it.
    pub(crate) fn seating(&self, record: &Record) -> Done<Seating> {
        let mut seating = Seating::of(record);
        if self.coach && seating.computer == [false; 2] {
            seating.level = Level::LOWEST;
        }
        if let Some(name) = &self.computer {
            let named = Seating::sides_named(name, record.start().profile());
            seating.computer = named.ok_or_else(|| no_such_side(name, record))?;
        } else if self.names_opponent() && seating.computer == [false; 2] {
            seating.computer = Seating::only(record.start().side_to_move().opponent());
        }
        self.choose_opponent(&mut seating);
        if self.coach && seating.coach().is_none() {
            return Err(Failure::usage(Refusal::NoCoach));
        }
        Ok(seating)
    }

    fn names_opponent(&self) -> bool {
        self.level.is_some() || self.coach || self.engine().is_some()
    }

    /// Beside another engine, the level is the one that takes over if that fails.
    fn choose_opponent(&self, seating: &mut Seating) {
        let is_seated = seating.engine.is_some_and(|it| self.engines.contains(&it));
        if self.names_opponent() && !is_seated {
            seating.engine = self.engine();
        }
        let relief = seating.engine.map(|_| Level::HIGHEST);
        seating.level = self.level.or(relief).unwrap_or(seating.level);
        seating.wants_coach |= self.coach;
    }

    /// The clock that they add to the resumed game of `view`.
    pub(crate) fn added_clock(&self, view: &View) -> Done<Option<TimeControl>> {
        match view.clock.map(Clock::control) {
            Some(own) if self.clock.is_some_and(|asked| asked != own) => Err(Failure::usage(
                message!("args-other-clock", clock = own.to_string()),
            )),
            None if view.outcome.is_none() => Ok(self.clock),
            Some(_) | None => Ok(None),
        }
    }
}

fn no_such_side(name: &str, record: &Record) -> Failure {
    let [first, second] = Side::BOTH.map(|side| record.start().profile().name(side).to_lowercase());
    let name = excerpt(name);
    Failure::Usage(message!("args-no-such-side", first, second, name))
}

/// The tags that say which game it is and how it stands are Damson's to write.
fn tag(text: &str) -> Result<(String, String), Message> {
    let (name, value) = text.split_once('=').ok_or(message!("args-tag-form"))?;
    let (name, is_sign) = (name.trim(), |sign: char| {
        sign.is_ascii_alphanumeric() || sign == '_'
    });
    if !name.starts_with(|sign: char| sign.is_ascii_alphabetic()) || !name.chars().all(is_sign) {
        return Err(message!("args-tag-name"));
    }
    let mut tags = damson_record::Tags::default();
    tags.set(name, value);
    let own = "Result Termination FEN SetUp GameType Variant Computer ComputerLevel ComputerCoach \
               ComputerEngine Damson DamsonGame DamsonRules DamsonSize DamsonPosition DamsonClock \
               DamsonTime DamsonStudied DamsonSeries DamsonReseated";
    match own.split(' ').find(|own| tags.get(own).is_some()) {
        Some(own) => Err(message!("args-own-tag", own)),
        None => Ok((name.to_owned(), value.to_owned())),
    }
}
