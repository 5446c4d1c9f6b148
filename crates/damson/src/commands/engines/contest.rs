//! The `match` command.

mod adjudicator;
mod client;
mod command_line;
mod entrant;
mod games_file;
mod played;
mod player;
mod process;
mod runner;
mod schedule;
mod scorer;
mod standing;
mod time_control;

use super::codec::Codec;
use super::setup::open_for_hub;
use crate::context::Context;
use adjudicator::DrawAdjudicator;
use clap::value_parser;
use damson_core::GameState;
use damson_engine::{Control, Tables};
use damson_host::failure::{Done, Failure};
use damson_host::game_args::GameArgs;
use entrant::{Entrant, Param};
use games_file::GamesFile;
use player::Player;
use runner::GameRunner;
use schedule::Schedule;
use scorer::Scorer;
use std::path::PathBuf;
use time_control::TimeControl;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArgs,

    /// Give two: a level from 1 to 10, or the command line of a Hub engine
    #[arg(long = "player", value_name = "LEVEL|COMMAND", required = true)]
    players: Vec<Entrant>,

    /// Set a parameter of the first or second player's Hub engine, as in 2:threads=4
    #[arg(long = "param", value_name = "PLAYER:NAME=VALUE")]
    params: Vec<Param>,

    /// The games to play: two from each opening, with the colours exchanged
    #[arg(long, value_name = "N", default_value = "20", value_parser = value_parser!(u32).range(1..))]
    games: u32,

    /// The games to play at once (at most 256); by default one for each core
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    concurrency: Option<u16>,

    #[command(flatten)]
    pace: TimeControl,

    /// The moves of each opening, counting both sides' (at most 40); 6, or 0 with --position
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(..=40))]
    opening_plies: Option<u8>,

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
    const USUAL_OPENING_PLIES: u8 = 6;

    pub(super) fn run(self, context: &Context) -> Done {
        self.pace.check().map_err(Failure::Usage)?;
        let entrants = Entrant::pair(&self.players, &self.params).map_err(Failure::Usage)?;
        let start = self.start(context)?;
        let seats = self.seats(&entrants, context)?;
        let file = GamesFile::create(self.save.as_deref())?;
        let mut scorer = Scorer::new(context, file, self.games);
        let control = Control::default();
        let stopper = control.clone();
        let _diversion = context.interrupt.divert(move || stopper.stop());
        let (schedule, codec) = (self.schedule(context, &start), Codec::new(start));
        let adjudicator = DrawAdjudicator::new(self.draw_from);
        let runner = GameRunner::new(&codec, self.pace, adjudicator, &control);
        let done = runner.play_at(seats, schedule, &mut |news| scorer.hear(news));
        done.and(scorer.finish(&entrants))
    }

    fn start(&self, context: &Context) -> Done<GameState> {
        let start = match self.players.iter().any(Entrant::is_program) {
            true => open_for_hub(self.game.clone(), context)?,
            false => self.game.open(context)?,
        };
        match start.outcome() {
            Some(end) => Err(Failure::Usage(format!("the game is over: {}", end.reason))),
            None => Ok(start),
        }
    }

    /// The two players for each game that is played at once. Our levels share their tables.
    fn seats(&self, entrants: &[Entrant; 2], context: &Context) -> Done<Vec<[Player; 2]>> {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        let wanted = self.concurrency.map_or_else(cores, usize::from);
        let (boards, tables) = (wanted.min(self.games as usize), Tables::of_user());
        let pair = |_| Player::pair(entrants, &tables, &context.interrupt).map_err(Failure::Failed);
        (0..boards).map(pair).collect()
    }

    fn schedule(&self, context: &Context, start: &GameState) -> Schedule {
        let seed = self.seed.unwrap_or_else(|| fastrand::u32(..).into());
        let (profile, pace, games) = (start.profile(), self.pace, self.games);
        let (rules, size) = (&profile.rules, profile.size);
        context.notice(format!(
            "Rules: {rules} {size}. Games: {games}. Limit: {pace}. Seed: {seed}"
        ));
        let usual = self
            .game
            .position
            .as_ref()
            .map_or(Self::USUAL_OPENING_PLIES, |_| 0);
        Schedule::new(
            start.clone(),
            games,
            self.opening_plies.unwrap_or(usual),
            seed,
        )
    }
}
