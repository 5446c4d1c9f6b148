//! Takes a player through a course.

use super::Course;
use super::ledger::Ledger;
use super::progress::Key;
use super::report::Training;
use crate::context::Context;
use crate::open_game::OpenGame;
use damson_core::Notation;
use damson_play::{Briefing, Controller, Exercise, Kind, Tone};
use damson_text::{Message, Worded, message};
use fastrand::Rng;
use std::num::NonZeroUsize;

/// One sitting of training.
pub(crate) struct Trainer {
    course: Course,
    ledger: Ledger,
    random: Rng,
    phase: Phase,
    /// The player's rating, if the exercise on the board is a puzzle.
    rating: Option<i32>,
    /// What it has just changed by.
    gain: i32,
    /// Whether that puzzle is rated, as only a first try is.
    is_rated: bool,
    /// The exercise's [finish](damson_play::LiveGame::finish), as the course last heard of it.
    finish: Option<bool>,
    /// It is dropped once the player has moved.
    caveat: Option<Message>,
}

#[derive(PartialEq)]
enum Phase {
    Reviewing,
    Unmarked,
    Marked,
    /// The course has run out, for this reason.
    Over(Message),
}

impl Trainer {
    pub(crate) fn new(course: Course, context: &Context, seed: Option<u64>) -> Self {
        let seed = seed.unwrap_or_else(|| damson_store::since_epoch().as_micros() as u64);
        Self {
            caveat: course.caveat(),
            course,
            ledger: Ledger::new(context),
            random: Rng::with_seed(seed),
            phase: Phase::Marked,
            rating: None,
            gain: 0,
            is_rated: false,
            finish: None,
        }
    }

    /// The first game for the board, or why there is none.
    pub(crate) fn first(&mut self) -> Result<OpenGame, Message> {
        let game = self.course.next(&self.ledger, &mut self.random)?;
        Ok(self.set(game))
    }

    /// The next game for the board, unless the course is over.
    pub(crate) fn next(&mut self) -> Option<OpenGame> {
        self.caveat = None;
        self.first()
            .map_err(|cause| self.phase = Phase::Over(cause))
            .ok()
    }

    /// The game of the file's problem of this `number`, or why there is none.
    pub(crate) fn go_to(&mut self, number: NonZeroUsize) -> Result<OpenGame, Message> {
        self.course.go_to(number)?;
        self.caveat = None;
        self.first()
    }

    /// Notes what has happened on the board, and returns the game that must take its place, if any.
    pub(crate) fn follow(&mut self, controller: &Controller) -> Option<OpenGame> {
        if let Some(exercise) = controller.found() {
            self.caveat = self.course.hear_found(exercise);
            let drill = Controller::drilling(exercise.clone());
            return Some(self.set(OpenGame::new(&self.ledger.context.data, drill)));
        }
        if self.phase == Phase::Reviewing && controller.view().reviewing.is_none() {
            self.course.hear_review(&controller.view());
            return self.next();
        }
        if controller.lacks_tables() {
            self.course.start_again();
        }
        self.note(controller);
        None
    }

    fn note(&mut self, controller: &Controller) {
        if let (Some((exercise, is_solved)), Phase::Unmarked) = (controller.mark(), &self.phase) {
            self.course.hear_mark(is_solved);
            (self.gain, self.phase) = (self.ledger.note(exercise, is_solved), Phase::Marked);
            self.rating = self.rating_for(controller);
        }
        let heard = std::mem::replace(&mut self.finish, controller.finish());
        if let Some(is_solved) = self.finish.filter(|it| Some(*it) != heard) {
            self.course.hear_finish(&self.ledger, is_solved);
        }
        if let Some(exercise) = controller.exercise() {
            self.course.hear_recalls(&self.ledger, exercise);
        }
        if has_moved(controller) {
            self.caveat = None;
        }
    }

    fn standing(&self) -> Option<Message> {
        let rating = self.rating?;
        let standing = match self.gain {
            0 => message!("training-rating", rating),
            gain => message!("training-new-rating", rating, gain = format!("{:+}", gain)),
        };
        Some(match self.course.streak() {
            Some(days) => message!("daily-standing", standing, days),
            None => standing,
        })
    }

    pub(crate) fn report(&self, controller: &Controller, notation: Notation) -> Training {
        Training {
            course: self.course.kind(),
            place: self.course.place(),
            briefing: controller
                .briefing(notation)
                .unwrap_or_else(|| self.interlude()),
            standing: self.standing().or_else(|| self.course.standing()),
            is_at_stake: self.is_rated && self.phase == Phase::Unmarked,
            warning: self.ledger.problem().or(self.caveat.clone()),
            farewell: match &self.phase {
                Phase::Over(cause) => Some(cause.sentence()),
                Phase::Reviewing | Phase::Unmarked | Phase::Marked => None,
            },
        }
    }

    /// What to say while a whole game is on the board.
    fn interlude(&self) -> Briefing {
        let is_busy = self.phase == Phase::Reviewing;
        Briefing {
            title: message!("training-mistakes"),
            task: None,
            headline: match is_busy {
                true => message!("training-reviewing"),
                false => message!("training-reviewed"),
            },
            detail: None,
            tone: Tone::Plain,
            hint: Vec::new(),
            stars: Vec::new(),
            is_busy,
            may_retry: false,
            may_reveal: false,
        }
    }

    fn set(&mut self, game: OpenGame) -> OpenGame {
        self.phase = match game.controller.exercise() {
            Some(_) => Phase::Unmarked,
            None => Phase::Reviewing,
        };
        (self.rating, self.gain) = (self.rating_for(&game.controller), 0);
        let is_new = |it: &Exercise| !self.ledger.read(it.start.profile()).has_seen(Key::of(it));
        self.is_rated = self.rating.is_some() && game.controller.exercise().is_some_and(is_new);
        self.finish = None;
        game
    }

    fn rating_for(&self, controller: &Controller) -> Option<i32> {
        let exercise = controller.exercise()?;
        matches!(exercise.kind, Kind::Puzzle(_))
            .then(|| self.ledger.read(exercise.start.profile()).rating)
    }
}

/// Whether the player has made a move of their own.
fn has_moved(controller: &Controller) -> bool {
    let (view, exercise) = (controller.view(), controller.exercise());
    let lead = exercise.map_or(0, |it| it.lead.len());
    (view.game.turns().iter().skip(lead)).any(|turn| !view.seating.is_computer(turn.side))
}
