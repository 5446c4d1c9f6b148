//! A search under one rule set, on one board.

use super::matcher::Matcher;
use super::query::Query;
use crate::Variant;
use crate::format::Ending;
use crate::trail::{Place, Trail};
use damson_core::{Family, GameState};
use damson_record::Record;
use damson_text::{Message, Worded};
use std::io;

/// Each rule set and board reads squares and colours in its own way.
pub(crate) struct Reading {
    usual: GameState,
    /// The position, once for each side that may be to move. It is empty if none is sought.
    pub(crate) positions: Vec<GameState>,
    pattern: Option<Matcher>,
    pub(crate) ending: Option<Ending>,
}

/// Where a game has what is sought.
#[derive(Default)]
pub(crate) struct Sighting {
    pub(crate) plies: usize,
    /// `None` if nothing is sought on the board.
    pub(crate) place: Option<Place>,
}

impl Reading {
    pub(super) fn new(query: &Query, of: &Variant, family: &dyn Family) -> Result<Self, Message> {
        let open = |position| of.open(family, position).map_err(|error| error.message());
        let usual = open(None)?;
        let pattern = query.pattern_under(usual.profile(), family)?;
        let positions = match query.position.as_deref() {
            Some(text) => Self::with_each_side(open(Some(text))?, text),
            None => Vec::new(),
        };
        Ok(Self {
            positions,
            pattern: pattern.map(|pattern| Matcher::new(&pattern, &usual)),
            ending: query.ending_under(usual.profile())?,
            usual,
        })
    }

    fn with_each_side(game: GameState, text: &str) -> Vec<GameState> {
        let turned = || game.with_board(&game.board(), game.side_to_move().opponent());
        let other = text.trim_start().starts_with('?').then(turned);
        Vec::from_iter(other.into_iter().flatten().chain([game]))
    }

    /// The number of moves after which `record` first has the position.
    pub(super) fn reached_in(&self, record: &Record) -> Option<usize> {
        let board = self.positions.first()?.board();
        let (mut game, mut plies) = (record.start().clone(), record.line.plies.iter());
        let keys = Vec::from_iter(self.positions.iter().map(|it| it.diagram_key()));
        while !(keys.contains(&game.diagram_key()) && game.board() == board) {
            game.play(&plies.next()?.path).ok()?;
        }
        Some(game.plies())
    }

    /// Whether a game may match that has `reached` the position after so many moves, or never.
    pub(crate) fn allows(&self, reached: Option<usize>) -> bool {
        self.positions.is_empty() || reached.is_some()
    }

    /// Where the game of `trail` matches, if it does. The position counts before the pattern.
    pub(crate) fn sight(
        &self,
        trail: &Trail,
        reached: Option<usize>,
    ) -> io::Result<Option<Sighting>> {
        let fitted = self.pattern.as_ref().map(|it| it.first_fit(trail));
        let plies = match fitted.transpose()? {
            Some(None) => return Ok(None),
            fitted => reached.or(fitted.flatten()),
        };
        let place = plies.map(|plies| trail.place(plies, self.usual.profile()));
        Ok(Some(Sighting {
            plies: plies.unwrap_or_default(),
            place: place.transpose()?,
        }))
    }
}
