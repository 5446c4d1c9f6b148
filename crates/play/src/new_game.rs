//! A game that is about to start.

use crate::ballot::Ballot;
use crate::clock::Clock;
use crate::seating::Seating;
use crate::series::Series;
use crate::time_control::TimeControl;
use damson_core::{GameState, SetupError};
use damson_record::Record;

/// What [`Controller::start`](crate::Controller::start) makes a game of.
#[derive(Clone, Debug)]
pub struct NewGame {
    /// The start, and any tags and moves.
    pub record: Record,
    /// Who plays.
    pub seating: Seating,
    /// The people's names, the first mover's first. An empty one is unknown.
    pub names: Vec<String>,
    /// The score of the games before.
    pub series: Series,
}

impl NewGame {
    /// A first game from the start position of `start`, between people who have no names yet.
    pub fn new(start: GameState, seating: Seating) -> Self {
        Self {
            record: Record::new(start),
            seating,
            names: Vec::new(),
            series: Series::default(),
        }
    }

    /// The same game, with the moves of `ballot` as its only ones.
    ///
    /// # Errors
    ///
    /// As [`Ballot::play`].
    pub fn balloted(mut self, ballot: Ballot) -> Result<Self, SetupError> {
        let mut game = self.record.start().clone();
        let paths = ballot.play(&game)?.paths();
        let turns = Vec::from_iter(paths.iter().flat_map(|path| game.play(path)));
        self.record = self.record.with_play(&turns, None);
        self.record.tags.set(Ballot::TAG, &ballot.to_string());
        Ok(self)
    }

    /// The same game with a clock, if a `control` is given. It starts with the next move.
    #[must_use]
    pub fn timed(mut self, control: Option<TimeControl>) -> Self {
        if let Some(control) = control {
            let clock = Clock::new(control).tag(self.record.line.plies.len());
            self.record.tags.set(TimeControl::TAG, &control.tag());
            self.record.tags.set(Clock::TAG, &clock);
        }
        self
    }
}
