//! Plays the games at one board.

use super::Codec;
use super::adjudicator::DrawAdjudicator;
use super::player::{Mind, Player};
use super::schedule::{Fixture, Play, Schedule};
use super::time_control::TimeControl;
use damson_core::{Outcome, Side, Turn};
use damson_engine::{Control, Report};
use damson_record::Record;
use std::sync::Mutex;
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

/// A finished game.
pub(super) struct Played {
    /// With its game played on to the end.
    pub(super) fixture: Fixture,
    pub(super) outcome: Outcome,
    pub(super) is_forfeit: bool,
    /// By side.
    names: [String; 2],
    /// The time of each move, by player.
    pub(super) times: [Vec<Duration>; 2],
}

impl Played {
    pub(super) fn headline(&self) -> String {
        let (profile, [first, second]) = (self.fixture.game.state.profile(), &self.names);
        let [one, other] = Side::BOTH.map(|side| profile.name(side));
        let (round, verdict) = (self.fixture.round, profile.verdict(&self.outcome));
        let pairing = format!("{first} ({one}) against {second} ({other})");
        format!(
            "Game {round}, {pairing}: {verdict}. {}",
            self.outcome.reason
        )
    }

    pub(super) fn record(&self) -> Record {
        let Play { state, turns } = &self.fixture.game;
        let mut record = Record::new(state.clone());
        // Programs that split a file into games expect each to start with its event.
        record.tags.remove("Result");
        record.tags.set("Event", "Engine match");
        record.tags.set("Round", &self.fixture.round.to_string());
        for side in Side::BOTH {
            record.set_player(side, &self.names[side.index()]);
        }
        record.with_play(turns, Some(&self.outcome))
    }
}

/// A side that has forfeited, and what it did.
type Fault = (Side, String);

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

    /// Plays games from `schedule` until it is empty. A game that is stopped does not count.
    pub(super) fn play_all(
        self,
        mut players: [Player; 2],
        schedule: &Mutex<Schedule>,
        results: &Sender<Played>,
    ) {
        let next = || schedule.lock().ok()?.next();
        for fixture in std::iter::from_fn(next) {
            let played = self.play(&mut players, fixture);
            if self.control.is_stopped() || results.send(played).is_err() {
                return;
            }
        }
    }

    fn play(self, players: &mut [Player; 2], mut fixture: Fixture) -> Played {
        let mut times = [Vec::new(), Vec::new()];
        let ending = self.prepare(players, &fixture);
        let ending = ending.and_then(|()| self.finish(players, &mut fixture, &mut times));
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

    /// Plays to the end. A draw that may be claimed is, since Hub has no way to ask for it.
    fn finish(
        self,
        players: &mut [Player; 2],
        fixture: &mut Fixture,
        times: &mut [Vec<Duration>; 2],
    ) -> Result<Outcome, Fault> {
        let (mut paces, mut adjudicator) = ([self.pace; 2], self.adjudicator);
        loop {
            let state = &fixture.game.state;
            let by_rule = state.outcome().or_else(|| state.claim());
            if let Some(outcome) = by_rule.or_else(|| adjudicator.outcome(state.plies())) {
                return Ok(outcome);
            }
            let (side, started) = (state.side_to_move(), Instant::now());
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
        match mind {
            _ if self.control.is_stopped() => Err("the match was stopped".to_owned()),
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
