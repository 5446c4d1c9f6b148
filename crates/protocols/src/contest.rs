//! The `match` command.

mod entrant;
mod games_file;
mod hub_player;
mod level_player;
mod openings;
mod openings_file;
mod scorer;
mod summary;
mod terms;
mod time_control;

use crate::levelled_engine::LevelledEngine;
use clap::value_parser;
use damson_arena::{MatchRunner, Player, Seats, Sprt};
use damson_core::Profile;
use damson_engine::{Control, Engine, Tables};
use damson_native::Context;
use damson_session::GameArgs;
use damson_store::{Done, Failure};
use damson_text::{Message, Worded, message};
use entrant::{Entrant, Param};
use games_file::GamesFile;
use hub_player::HubPlayer;
use level_player::LevelPlayer;
use openings::{OpeningArgs, Openings};
use scorer::Scorer;
use std::path::PathBuf;
use terms::Terms;
use time_control::TimeControl;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,

    /// Give two: a level from 1 to 10, or the command line of a Hub engine
    #[arg(long = "player", value_name = "LEVEL|COMMAND", required = true)]
    players: Vec<Entrant>,

    /// Set a parameter of the first or second player's Hub engine, as in 2:threads=4
    #[arg(long = "param", value_name = "PLAYER:NAME=VALUE")]
    params: Vec<Param>,

    /// The games to play, two from each opening; 20, or all of --openings or --ballot
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    games: Option<u32>,

    /// Play until a test finds which of two leads in Elo the first player has, or for --games
    #[arg(long, value_name = "ELO0,ELO1", allow_hyphen_values = true)]
    sprt: Option<Sprt>,

    /// The games to play at once (at most 256); by default one for each core
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    concurrency: Option<u16>,

    #[command(flatten)]
    pace: TimeControl,

    #[command(flatten)]
    openings: OpeningArgs,

    /// From this move on, draw a game that both players have scored level for six moves
    #[arg(long, value_name = "MOVE")]
    draw_from: Option<u16>,

    /// Makes the openings, and the play of levels 1 to 9, the same each time
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// A new file for the games; by default match.pdn, or match-2.pdn and so on
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

impl Args {
    pub(crate) fn run(self, context: &Context) -> Done {
        self.pace.check().map_err(Failure::usage)?;
        let entrants = Entrant::pair(&self.players, &self.params).map_err(Failure::usage)?;
        let is_program = |it: &Entrant| matches!(it, Entrant::Program(_));
        let openings = match entrants.iter().any(is_program) {
            true => self.openings.open_for_hub(&self.game, context)?,
            false => self.openings.open(&self.game, context)?,
        };
        let terms = self.terms(entrants, &openings);
        if terms.draw_from != self.draw_from {
            context.notice(message!("match-no-draws"));
        }
        self.hold(&terms, openings, context)
    }

    fn terms(&self, entrants: [Entrant; 2], openings: &Openings) -> Terms {
        let games = self.games.or(self.sprt.map(|_| Sprt::USUAL_MOST_GAMES));
        Terms {
            entrants,
            pace: self.pace,
            seed: self.seed.unwrap_or_else(|| fastrand::u32(..).into()),
            games: games.unwrap_or(openings.usual_games()),
            openings: openings.message(),
            sprt: self.sprt,
            draw_from: match MatchRunner::can_adjudicate(openings.profile()) {
                true => self.draw_from,
                false => None,
            },
        }
    }

    fn hold(&self, terms: &Terms, openings: Openings, context: &Context) -> Done {
        let boards = self.boards(terms, context).map_err(Failure::failed)?;
        let file = GamesFile::create(self.save.as_deref())?;
        let mut scorer = Scorer::new(context, terms, file);
        let (draw_from, control) = (terms.draw_from, Control::default());
        let _ctrl_c = context.interrupt.stop_searches(&control);
        context.notice(self.announcement(terms, &openings));
        let schedule = openings.schedule(terms.games, terms.seed, self.sprt.is_some());
        let runner = MatchRunner { draw_from, control };
        let done = runner.play(boards, schedule, |news| scorer.hear(news));
        done.unwrap_or(Ok(())).and(scorer.finish())
    }

    /// The two players for each game that is played at once. Our levels share their tables.
    fn boards(&self, terms: &Terms, context: &Context) -> Result<Vec<Seats<'static>>, Message> {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        let wanted = self.concurrency.map_or_else(cores, usize::from);
        let (names, tables) = (Entrant::names(&terms.entrants), Tables::of_user());
        let seat = |index: usize| -> Result<Box<dyn Player>, Message> {
            let (name, pace) = (&names[index], terms.pace);
            Ok(match &terms.entrants[index] {
                Entrant::Level(level) => {
                    let engine = Engine::default().with_tables(Some(tables.clone()));
                    let engine = LevelledEngine::new(engine, *level);
                    Box::new(LevelPlayer { engine, pace })
                }
                Entrant::Program(it) => Box::new(HubPlayer::start(name, it, pace, context)?),
            })
        };
        let boards = 0..wanted.min(terms.games as usize);
        boards.map(|_| Ok([seat(0)?, seat(1)?])).collect()
    }

    fn announcement(&self, terms: &Terms, openings: &Openings) -> Message {
        let Profile { rules, size, .. } = openings.profile();
        let Terms { pace, seed, .. } = terms;
        let games = match self.sprt {
            Some(_) => message!("match-most-games", games = terms.games),
            None => terms.games.message(),
        };
        message!("match-terms", rules, size, games, openings, pace, seed)
    }
}
