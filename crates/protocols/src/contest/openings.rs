//! Where the games of a match start.

use super::openings_file::OpeningsFile;
use crate::codec::Codec;
use crate::setup::open_for_hub;
use clap::value_parser;
use damson_arena::{Opening, RandomOpenings, Schedule};
use damson_core::{GameState, Profile, printable};
use damson_native::Context;
use damson_play::Ballot;
use damson_session::GameArgs;
use damson_store::{Done, Failure};
use std::fmt;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub(super) struct OpeningArgs {
    /// The moves of each random opening, counting both sides' (at most 40); 6, or 0 with --position
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(..=40), group = "source")]
    opening_plies: Option<u8>,

    /// Start from the file's positions, or from the ends of its games
    #[arg(
        long,
        value_name = "FILE",
        group = "source",
        conflicts_with = "position"
    )]
    openings: Option<PathBuf>,

    /// Start from the 156 three-move openings of english tournament play
    #[arg(long, group = "source", conflicts_with = "position")]
    ballot: bool,
}

impl OpeningArgs {
    /// The openings of `game`, whose usual rules are Hub's if it `is_for_hub`.
    pub(super) fn open(
        &self,
        game: &GameArgs,
        is_for_hub: bool,
        context: &Context,
    ) -> Done<Openings> {
        if let Some(path) = &self.openings {
            return Openings::file(path, game, context);
        } else if self.ballot {
            return Openings::ballot(game.clone(), context);
        }
        let start = match is_for_hub {
            true => open_for_hub(game.clone(), context)?,
            false => game.open(context)?,
        };
        let usual = RandomOpenings::USUAL_PLIES * u8::from(game.position.is_none());
        Openings::random(start, self.opening_plies.unwrap_or(usual))
    }
}

/// The openings of a match. A list has at least one. It displays as where they come from.
pub(super) enum Openings {
    /// So many random plies from a start.
    Random(GameState, u8),
    /// With the file's name.
    File(String, Vec<GameState>),
    Ballot(Vec<GameState>),
}

impl Openings {
    const USUAL_GAMES: u32 = 20;

    fn file(path: &Path, game: &GameArgs, context: &Context) -> Done<Self> {
        let name = path.file_name().unwrap_or(path.as_os_str());
        let states = OpeningsFile::read(path, game, context)?;
        Ok(Self::File(printable(&name.to_string_lossy()), states))
    }

    fn ballot(game: GameArgs, context: &Context) -> Done<Self> {
        let start = game.or_rules(Ballot::RULES, context).open(context)?;
        let states = Ballot::all().map(|ballot| ballot.play(&start));
        Ok(Self::Ballot(states.collect::<Result<_, _>>()?))
    }

    fn random(start: GameState, plies: u8) -> Done<Self> {
        match start.outcome() {
            Some(end) => Err(Failure::usage(format!("the game is over: {}", end.reason))),
            None => Ok(Self::Random(start, plies)),
        }
    }

    fn starts(&self) -> &[GameState] {
        match self {
            Self::Random(start, _) => std::slice::from_ref(start),
            Self::File(_, states) | Self::Ballot(states) => states,
        }
    }

    pub(super) fn profile(&self) -> &Profile {
        self.starts()[0].profile()
    }

    /// Fails if a Hub engine would see another game, and so might forfeit through no fault of its own.
    pub(super) fn check_for_hub(&self) -> Done {
        let mut starts = self
            .starts()
            .iter()
            .filter(|it| it.custom_start().is_some())
            .map(Codec::of_game);
        starts
            .find(|codec| !codec.is_faithful())
            .map_or(Ok(()), |codec| {
                let position = codec.start().position_text();
                Err(Failure::usage(format!(
                    "Hub cannot give the count of king steps in {position}; leave it out"
                )))
            })
    }

    /// The games of a match whose length is not given.
    pub(super) fn usual_games(&self) -> u32 {
        match self {
            Self::Random(..) => Self::USUAL_GAMES,
            Self::File(_, states) | Self::Ballot(states) => 2 * states.len() as u32,
        }
    }

    /// The ballot is shuffled, and so is a file that `is_tested`, for any part to be a fair sample.
    pub(super) fn schedule(self, games: u32, seed: u64, is_tested: bool) -> Schedule {
        match self {
            Self::Random(start, plies) => {
                Schedule::new(RandomOpenings::new(start, plies, seed), games)
            }
            Self::File(_, states) if !is_tested => {
                Schedule::new(Opening::cycle(states, seed), games)
            }
            Self::File(_, mut states) | Self::Ballot(mut states) => {
                fastrand::Rng::with_seed(seed).shuffle(&mut states);
                Schedule::new(Opening::cycle(states, seed), games)
            }
        }
    }
}

impl fmt::Display for Openings {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Random(_, plies) => write!(formatter, "{plies} random plies"),
            Self::File(name, states) => write!(formatter, "{} from {name}", states.len()),
            Self::Ballot(_) => formatter.write_str("three-move ballot"),
        }
    }
}
