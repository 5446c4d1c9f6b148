//! Sets up the positions that a record gives.

use crate::Record;
use crate::dialect::Declared;
use crate::reader::draft::{DraftLine, Sequel};
use damson_core::{Family, GameState, SetupError};

/// One rule set, on the board that a game's tags declare.
pub(super) struct Stage<'a> {
    family: &'a dyn Family,
    declared: &'a Declared,
    rules: Option<&'a str>,
}

impl<'a> Stage<'a> {
    pub(super) fn new(
        family: &'a dyn Family,
        declared: &'a Declared,
        rules: Option<&'a str>,
    ) -> Self {
        Self {
            family,
            declared,
            rules,
        }
    }

    /// A record with no moves yet, for `moves` that start where the tags say.
    pub(super) fn start(&self, moves: &DraftLine) -> Result<Record, SetupError> {
        let start = self.open(self.declared.position.as_deref(), moves)?;
        Ok(Record::blank(
            start,
            self.declared.ours,
            moves.first_number(),
        ))
    }

    /// The same for a `sequel` to the game `before`. A position without pieces, such as `B::`, only
    /// passes the turn.
    pub(super) fn set_up(&self, sequel: &Sequel, before: &Record) -> Result<Record, SetupError> {
        let position = match sequel.position.trim().strip_suffix("::") {
            Some(turn) => {
                let now = before.end().position_text();
                format!("{turn}{}", now.trim_start_matches(['W', 'B']))
            }
            None => sequel.position.clone(),
        };
        let start = self.open(Some(&position), &sequel.moves)?;
        Ok(Record::blank(
            start,
            self.declared.ours,
            sequel.moves.first_number(),
        ))
    }

    /// Where a FEN leaves the side to move open, it is the owner of the piece that `moves` first.
    fn open(&self, position: Option<&str>, moves: &DraftLine) -> Result<GameState, SetupError> {
        let game = self.declared.open(self.family, self.rules, position)?;
        let is_open = position.is_some_and(|fen| fen.trim_start().starts_with('?'));
        let first = moves.first_ply().filter(|_| is_open);
        let path = first.and_then(|ply| game.profile().read_path(&ply.text).ok());
        match path.and_then(|(path, _)| *game.board().get(path.start())?) {
            Some(mover) => game.with_board(&game.board(), mover.side),
            None => Ok(game),
        }
    }
}
