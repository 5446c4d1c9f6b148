//! Plays the games of a match.

use crate::adjudicator::DrawAdjudicator;
use crate::{Choice, Fixture, Game, Played, Player, Schedule, Thought};
use damson_core::{Goal, Outcome, Profile, Side};
use damson_engine::{Control, Score};
use damson_text::{Message, Worded, message};
use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::mpsc::{self, Sender};
use std::time::Instant;

/// What a board has to tell.
#[derive(Debug)]
pub enum News {
    /// One of [`Player::take_warnings`].
    Warning(Message),
    /// A game has ended.
    Game(Box<Played>),
}

/// The two players at one board.
pub type Seats<'a> = [Box<dyn Player + 'a>; 2];

/// A side that has forfeited, and what it did.
type Fault = (Side, Message);

/// What all the games of one match share.
#[derive(Debug, Default)]
pub struct MatchRunner {
    /// The move from which a game is drawn once both players call it level.
    pub draw_from: Option<u16>,
    /// Stopping it drops the games under way.
    pub control: Control,
}

impl MatchRunner {
    /// Whether level scores foretell a draw in this game. They do not in a race, or where pieces
    /// are given away: such games are seldom or never drawn, and turn all at once.
    pub fn can_adjudicate(profile: &Profile) -> bool {
        matches!(profile.goal, Goal::Capture | Goal::Outlast)
    }

    /// Plays at all the `boards` at once, until the games run out, `hear` breaks off or the control
    /// is stopped. It returns what `hear` broke off with.
    pub fn play<T>(
        self,
        boards: Vec<Seats>,
        schedule: Schedule,
        hear: impl FnMut(News) -> ControlFlow<T>,
    ) -> Option<T> {
        let (runner, schedule, (sender, news)) = (&self, &Mutex::new(schedule), mpsc::channel());
        std::thread::scope(|scope| {
            for players in boards {
                let sender = sender.clone();
                scope.spawn(move || runner.play_all(players, schedule, &sender));
            }
            drop(sender);
            let flow = news.into_iter().try_for_each(hear);
            self.control.stop();
            flow.break_value()
        })
    }

    /// Plays games from `schedule` until it is empty. A game that is stopped does not count.
    fn play_all(&self, mut pair: Seats, games: &Mutex<Schedule>, news: &Sender<News>) {
        let next = || games.lock().ok()?.0.next();
        for mut fixture in std::iter::from_fn(next) {
            let readiness = self.prepare(&mut pair, &fixture);
            for warning in pair.iter_mut().flat_map(|it| it.take_warnings()) {
                news.send(News::Warning(warning)).ok();
            }
            let ending = readiness.and_then(|()| self.finish(&mut pair, &mut fixture));
            let played = conclude(&mut pair, fixture, ending);
            if self.control.is_stopped() || news.send(News::Game(played.into())).is_err() {
                return;
            }
        }
    }

    fn prepare(&self, pair: &mut Seats, fixture: &Fixture) -> Result<(), Fault> {
        Side::BOTH.into_iter().try_for_each(|side| {
            let (player, seed) = (&mut pair[fixture.player(side)], fixture.seed_of(side));
            let ready = player.new_game(&fixture.game, seed, &self.control);
            ready.map_err(|fault| (side, fault))
        })
    }

    /// Plays to the end.
    fn finish(&self, pair: &mut Seats, fixture: &mut Fixture) -> Result<Outcome, Fault> {
        let is_drawish = Self::can_adjudicate(fixture.game.state.profile());
        let has_judges = is_drawish && pair.iter().all(|it| it.is_judge());
        let mut adjudicator = DrawAdjudicator::new(if has_judges { self.draw_from } else { None });
        loop {
            let state = &fixture.game.state;
            // A draw that may be claimed is, since Hub has no way to ask for it.
            let by_rule = state.outcome().or_else(|| state.claim());
            if let Some(outcome) = by_rule.or_else(|| adjudicator.outcome(state.plies())) {
                return Ok(outcome);
            }
            let side = state.side_to_move();
            let score = self.ask(&mut *pair[fixture.player(side)], &mut fixture.game);
            adjudicator.hear(score.map_err(|fault| (side, fault))?);
        }
    }

    fn ask(&self, mover: &mut dyn Player, game: &mut Game) -> Result<Option<Score>, Message> {
        if self.control.is_stopped() {
            return Err(message!("arena-stopped"));
        }
        let side = game.state.side_to_move();
        let started = Instant::now();
        let Choice { turn, score } = mover.choose(game, &self.control)?;
        let spent = started.elapsed();
        let played = game.play(&turn.path, Thought { side, score, spent });
        played.map(|()| score).map_err(|why| why.message())
    }
}

fn conclude(pair: &mut Seats, fixture: Fixture, end: Result<Outcome, Fault>) -> Played {
    Played {
        is_forfeit: end.is_err(),
        outcome: end.unwrap_or_else(|(side, fault)| {
            let reason = pair[fixture.player(side)].forfeit(fault);
            Outcome::new(Some(side.opponent()), reason)
        }),
        fixture,
    }
}
