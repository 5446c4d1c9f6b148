//! One small task on the board, and its judge.

use crate::aim::{Aim, Trial};
use crate::topic::Topic;
use damson_core::{GameState, Side, Square, Turn};
use damson_text::{Message, Worded, message};

/// One small task. The learner is the first mover, who sits at the bottom.
#[derive(Clone, Debug)]
pub struct Lesson {
    /// What it is about.
    pub topic: Topic,
    /// The position, with no moves played.
    pub start: GameState,
    /// The squares to mark with a star, perhaps none.
    pub stars: Vec<Square>,
    pub(crate) aim: Aim,
}

/// What a legal move of the learner's comes to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Judgement {
    /// The task is done.
    Done,
    /// It will be after these moves, of which the other side has the first.
    OnTrack(Vec<Turn>),
    /// It no longer can be, as this sentence says. There may be a reply that shows why.
    Missed(Message, Option<Turn>),
}

impl Lesson {
    /// The word or two for a try that `is_right`, or is not.
    pub fn verdict(is_right: bool) -> Message {
        match is_right {
            true => message!("lesson-right"),
            false => message!("lesson-wrong"),
        }
    }

    /// One way to do it, with the replies. Every lesson of a [`course`](crate::course) has one.
    pub fn solution(&self) -> Vec<Turn> {
        self.line_from(&self.start).unwrap_or_default()
    }

    /// Judges the learner's `last` move, which has led from the start to `game`.
    pub fn judge(&self, game: &GameState, last: &Turn) -> Judgement {
        let trial = self.trial(game, last);
        if self.aim.is_reached(&trial) {
            return Judgement::Done;
        }
        match self.line_from(game) {
            Some(line) => Judgement::OnTrack(line),
            None if self.aim == Aim::Safe => {
                Judgement::Missed(self.aim.miss(&trial).message(), trial.capture())
            }
            None => Judgement::Missed(self.aim.miss(&trial).message(), None),
        }
    }

    fn trial<'a>(&'a self, game: &'a GameState, last: &'a Turn) -> Trial<'a> {
        Trial {
            start: &self.start,
            stars: &self.stars,
            game,
            last,
        }
    }

    /// Moves that reach the aim from `game`, if it can be reached against every reply.
    fn line_from(&self, game: &GameState) -> Option<Vec<Turn>> {
        if game.plies() >= self.aim.plies() {
            return None;
        }
        let turns = game.legal_turns().into_iter();
        let lines = turns.map(|turn| self.line_through(game, turn));
        match game.side_to_move() {
            Side::First => lines.flatten().next(),
            Side::Second => lines.collect::<Option<Vec<_>>>()?.pop(),
        }
    }

    fn line_through(&self, before: &GameState, turn: Turn) -> Option<Vec<Turn>> {
        let mut game = before.clone();
        game.play(&turn.path).ok()?;
        let rest = match self.aim.is_reached(&self.trial(&game, &turn)) {
            true => Vec::new(),
            false => self.line_from(&game)?,
        };
        Some(std::iter::once(turn).chain(rest).collect())
    }
}
