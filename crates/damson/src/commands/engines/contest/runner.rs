//! Plays the games at one board.

use super::adjudicator::DrawAdjudicator;
use super::played::Played;
use super::player::{Mind, Player};
use super::schedule::{Fixture, Play, Schedule};
use super::time_control::TimeControl;
use crate::commands::engines::codec::Codec;
use damson_core::{GameState, Outcome, Side, Turn};
use damson_engine::{Control, Report};
use damson_host::failure::Done;
use std::sync::Mutex;
use std::sync::mpsc::{self, Sender};
use std::time::{Duration, Instant};

/// What a board has to tell.
pub(super) enum News {
    Warning(String),
    Game(Box<Played>),
}

/// A side that has forfeited, and what it did.
type Fault = (Side, String);

type Ending = Result<Outcome, Fault>;

/// The time of each move, by player.
type Times = [Vec<Duration>; 2];

/// A move, and the score in men that its player last gave.
type Choice = (Turn, Option<f64>);

/// What all the games of a match share.
#[derive(Clone, Copy)]
pub(super) struct GameRunner<'a> {
    codec: &'a Codec,
    pace: TimeControl,
    adjudicator: DrawAdjudicator,
    control: &'a Control,
}

impl<'a> GameRunner<'a> {
    pub(super) fn new(
        codec: &'a Codec,
        pace: TimeControl,
        adjudicator: DrawAdjudicator,
        control: &'a Control,
    ) -> Self {
        Self {
            codec,
            pace,
            adjudicator,
            control,
        }
    }

    /// Plays at all the `seats` at once, until the games run out, `hear` fails or it is stopped.
    pub(super) fn play_at(
        self,
        seats: Vec<[Player; 2]>,
        schedule: Schedule,
        hear: &mut dyn FnMut(News) -> Done,
    ) -> Done {
        let (schedule, (sender, news)) = (&Mutex::new(schedule), mpsc::channel());
        std::thread::scope(|scope| {
            for players in seats {
                let sender = sender.clone();
                scope.spawn(move || self.play_all(players, schedule, &sender));
            }
            drop(sender);
            let done = news.into_iter().try_for_each(hear);
            self.control.stop();
            done
        })
    }

    /// Plays games from `schedule` until it is empty. A game that is stopped does not count.
    fn play_all(self, mut players: [Player; 2], schedule: &Mutex<Schedule>, news: &Sender<News>) {
        let next = || schedule.lock().ok()?.next();
        for fixture in std::iter::from_fn(next) {
            let readiness = self.prepare(&mut players, &fixture);
            for warning in players.iter_mut().flat_map(Player::take_warnings) {
                news.send(News::Warning(warning)).ok();
            }
            let played = self.play(&mut players, fixture, readiness);
            if self.control.is_stopped() || news.send(News::Game(played.into())).is_err() {
                return;
            }
        }
    }

    fn play(
        self,
        players: &mut [Player; 2],
        mut fixture: Fixture,
        readiness: Result<(), Fault>,
    ) -> Played {
        let mut times = [Vec::new(), Vec::new()];
        let ending = readiness.and_then(|()| self.finish(players, &mut fixture, &mut times));
        Played {
            is_forfeit: ending.is_err(),
            outcome: ending.unwrap_or_else(|(side, fault)| {
                let reason = players[fixture.player(side)].forfeit(&fault);
                Outcome::new(Some(side.opponent()), reason)
            }),
            names: Side::BOTH.map(|side| players[fixture.player(side)].name.clone()),
            fixture,
            times,
        }
    }

    fn prepare(self, players: &mut [Player; 2], fixture: &Fixture) -> Result<(), Fault> {
        let rules = &self.codec.start().profile().rules;
        for side in Side::BOTH {
            match &mut players[fixture.player(side)].mind {
                Mind::Ours(engine) => engine.new_game(Some(fixture.seed)),
                Mind::Hub(client) => {
                    let ready = client.new_game(rules, self.pace, self.control);
                    ready.map_err(|fault| (side, fault))?;
                }
            }
        }
        Ok(())
    }

    /// Plays to the end.
    fn finish(self, players: &mut [Player; 2], fixture: &mut Fixture, times: &mut Times) -> Ending {
        let (mut paces, mut adjudicator) = ([self.pace; 2], self.adjudicator);
        loop {
            if let Some(outcome) = outcome(&fixture.game.state, adjudicator) {
                return Ok(outcome);
            }
            let (side, started) = (fixture.game.state.side_to_move(), Instant::now());
            let (player, game) = (fixture.player(side), &mut fixture.game);
            let choice = self.think(&mut players[player].mind, game, paces[player]);
            let spent = started.elapsed();
            let score = choice.and_then(|(turn, score)| game.play(&turn).map(|()| score));
            adjudicator.hear(score.map_err(|fault| (side, fault))?);
            paces[player] = paces[player].after(spent);
            times[player].push(spent);
        }
    }

    fn think(self, mind: &mut Mind, game: &Play, pace: TimeControl) -> Result<Choice, String> {
        if self.control.is_stopped() {
            return Err("the match was stopped".to_owned());
        }
        match mind {
            Mind::Ours(engine) => {
                let mut score = None;
                let note = &mut |report: &Report| score = Some(Codec::men(report.score()));
                let line = engine.think(&game.state, (pace.limits(), self.control), note);
                Ok((line.into_iter().next().ok_or("it found no move")?, score))
            }
            Mind::Hub(client) => {
                let pos = self.codec.write_game(&game.turns);
                let (text, score) = client.think(pos, pace, self.control)?;
                Ok((self.codec.read_move(&game.state, &text)?, score))
            }
        }
    }
}

/// A draw that may be claimed is, since Hub has no way to ask for it.
fn outcome(state: &GameState, adjudicator: DrawAdjudicator) -> Option<Outcome> {
    let by_rule = state.outcome().or_else(|| state.claim());
    by_rule.or_else(|| adjudicator.outcome(state.plies()))
}
