//! A game that is about to start.

use crate::seating::Seating;
use crate::series::Series;
use damson_core::GameState;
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
}
