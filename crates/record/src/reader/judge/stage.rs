//! Sets up the positions that a record gives.

use crate::Record;
use crate::dialect::Declared;
use crate::reader::draft::{DraftLine, Sequel};
use damson_core::{Family, GameState, SetupError};

/// One rule set, on the board that a game's tags declare.
pub(super) struct Stage<'a> {
    family: &'a dyn Family,
    pub(super) declared: &'a Declared,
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

    /// A record with no moves yet, for a `sequel` to the game `before`. A position without pieces,
    /// such as `B::`, only passes the turn.
    pub(super) fn set_up(&self, sequel: &Sequel, before: &Record) -> Result<Record, SetupError> {
        let position = match sequel.position.trim().strip_suffix("::") {
            Some(turn) => {
                let now = before.end().position_text();
                format!("{turn}{}", now.trim_start_matches(['W', 'B']))
            }
            None => sequel.position.clone(),
        };
        self.start(Some(&position), &sequel.moves)
    }

    /// The same for `moves` that start at `fen`, or else at the usual start.
    pub(super) fn start(&self, fen: Option<&str>, moves: &DraftLine) -> Result<Record, SetupError> {
        let (start, number) = (self.open(fen, moves)?, moves.first_number());
        Ok(Record::blank(start, self.declared.ours, number))
    }

    /// Where a FEN leaves the side to move open, it is the owner of the piece that `moves` first.
    fn open(&self, position: Option<&str>, moves: &DraftLine) -> Result<GameState, SetupError> {
        let game = self.declared.open(self.family, self.rules, position)?;
        let open_rest = position.and_then(|fen| fen.trim_start().strip_prefix('?'));
        let (Some(rest), Some(first)) = (open_rest, moves.first_ply()) else {
            return Ok(game);
        };
        let path = game.profile().read_path(&first.text).ok();
        let mover = path.and_then(|(path, _)| *game.board().get(path.start())?);
        // It is read again, since a board alone has none of the FEN's counts.
        let with_turn = |turn| self.open(Some(&format!("{turn}{rest}")), moves).ok();
        let mut games = ['W', 'B'].into_iter().filter_map(with_turn);
        let settled = mover.and_then(|piece| games.find(|it| it.side_to_move() == piece.side));
        Ok(settled.unwrap_or(game))
    }
}
