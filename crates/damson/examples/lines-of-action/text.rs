//! Positions as text, and the words of refusals.

use super::position::{Heading, Obstacle, Position};
use damson_core::{Board, Path, Piece, Profile, SetupError, Side, Size, Square};

type Row = Vec<Option<Side>>;

pub(super) struct Text;

impl Text {
    pub(super) const LETTERS: [char; 2] = ['B', 'W'];
    pub(super) const FORM: &str = "eight rows and a side, as in \"1BB5/8/8/W6W/8/8/8/5B2 b\"";

    pub(super) fn check_size(size: Size) -> Result<(), SetupError> {
        match size {
            Position::SIZE => Ok(()),
            _ => Err(SetupError::new(format!("the board is 8x8, not {size}"))),
        }
    }

    /// The owner of each square, row by row, and the side to move.
    pub(super) fn read(text: &str) -> Result<(Vec<Row>, Side), SetupError> {
        let (rows, mover) = text.trim().split_once(' ').unwrap_or_default();
        let rows: Option<Vec<Row>> = rows.split('/').map(Self::read_row).collect();
        let rows = rows.filter(|rows| rows.len() == Position::SIDE);
        let mover = mover.to_ascii_uppercase().parse().ok().and_then(Self::side);
        let wrong = || SetupError::new(format!("a position is {}", Self::FORM));
        rows.zip(mover).ok_or_else(wrong)
    }

    fn read_row(text: &str) -> Option<Row> {
        let mut row = Vec::new();
        for sign in text.chars() {
            match sign.to_digit(10) {
                Some(empty) => row.extend((0..empty).map(|_| None)),
                None => row.push(Some(Self::side(sign)?)),
            }
        }
        (row.len() == Position::SIDE).then_some(row)
    }

    fn side(letter: char) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|side| Self::LETTERS[side.index()] == letter)
    }

    pub(super) fn write(board: &Board, mover: Side) -> String {
        let run_text = |run: &[Option<Piece>]| match run[0] {
            Some(piece) => Self::LETTERS[piece.side.index()].to_string(),
            None => run.len().to_string(),
        };
        let row_text = |row: &[Option<Piece>]| {
            let runs = row.chunk_by(|left, right| left.is_none() && right.is_none());
            runs.map(run_text).collect()
        };
        let rows: Vec<String> = board.rows().map(row_text).collect();
        let mover = Self::LETTERS[mover.index()].to_ascii_lowercase();
        format!("{} {mover}", rows.join("/"))
    }

    /// The rule that `path` breaks.
    pub(super) fn objection(position: &Position, path: &Path, profile: &Profile) -> String {
        let name = |index| profile.write_square(Position::square(index), profile.notation);
        let (from, mover) = (Position::index(path.start()), profile.name(position.mover));
        if position.owner(from) != Some(position.mover) {
            return format!("{mover} has no piece on {}", name(from));
        }
        let Some((heading, length)) = line_of(path) else {
            return "a piece makes one move along a row, a column or a diagonal".to_owned();
        };
        let due = position.pieces_in_line(from, heading);
        match position.go(from, heading, length) {
            _ if length != due => format!("that line calls for a move of {due}, not {length}"),
            Err(Obstacle::Enemy(at)) => {
                format!("the enemy on {} is in the way", name(at))
            }
            Err(Obstacle::Friend(at)) => format!("{mover} already has a piece on {}", name(at)),
            Err(Obstacle::Edge) | Ok(_) => "the game is over".to_owned(),
        }
    }
}

/// The heading and the length of `path`, if it is one straight move.
fn line_of(path: &Path) -> Option<(Heading, usize)> {
    let &[Square { row, column }, end] = path.squares() else {
        return None;
    };
    let (down, right) = (
        end.row as isize - row as isize,
        end.column as isize - column as isize,
    );
    let length = down.abs().max(right.abs());
    let is_straight = length > 0 && down % length == 0 && right % length == 0;
    is_straight.then(|| ((down / length, right / length), length as usize))
}
