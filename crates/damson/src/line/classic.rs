//! The bare format for scripts.

use super::{Conversation, Input, Line};
use crate::failure::Done;
use crate::referee::Referee;
use crate::sitting::Sitting;
use damson_core::{Board, Notation, Path, Profile, Square, Turn};
use std::io::{self, BufWriter, Write};

/// A conversation with no colour, banner, totals or words.
#[derive(Default)]
pub(super) struct Classic {
    input: Input,
    input_ended: bool,
}

impl Classic {
    const INVALID: &'static str = "invalid input";
    const ILLEGAL: &'static str = "illegal move";

    /// Reads one line, and returns its move if that was played.
    fn ask(&mut self, sitting: &mut Sitting) -> Done<Option<Turn>> {
        let player = sitting.referee().side_to_move().index();
        match self.input.ask(&format!("PLAYER {player}"))? {
            Line::End => self.input_ended = true,
            line => match Self::attempt(&line, sitting) {
                Ok(turn) => return Ok(Some(turn)),
                Err(complaint) => writeln!(io::stdout(), "{complaint}")?,
            },
        }
        Ok(None)
    }

    fn attempt(line: &Line, sitting: &mut Sitting) -> Result<Turn, &'static str> {
        let Line::Text(text) = line else {
            return Err(Self::INVALID);
        };
        let path = read_pairs(text, sitting.referee().profile()).ok_or(Self::INVALID)?;
        let played = sitting.play(&path, Notation::Coordinates);
        played.map_err(|_| Self::ILLEGAL)
    }
}

impl Conversation for Classic {
    fn converse(&mut self, sitting: &mut Sitting) -> Done {
        let mut shown = sitting.referee().board().clone();
        print(sitting.referee().profile(), &shown)?;
        while sitting.referee().outcome().is_none() && !self.input_ended {
            super::warn(sitting);
            let turn = if sitting.is_computers_turn() {
                super::computer_turn(sitting)?
            } else {
                self.ask(sitting)?
            };
            for hop in turn.iter().flat_map(|turn| &turn.hops) {
                hop.apply(&mut shown);
                print(sitting.referee().profile(), &shown)?;
            }
        }
        Ok(())
    }

    fn announce(&mut self, referee: &Referee) -> Done {
        match referee.outcome().map(|outcome| outcome.winner) {
            Some(Some(winner)) => writeln!(io::stdout(), "{} wins", winner.index())?,
            Some(None) => writeln!(io::stdout(), "Draw")?,
            None => {}
        }
        Ok(())
    }
}

/// The path of a line of row and column pairs. It may leave the board.
fn read_pairs(text: &str, profile: &Profile) -> Option<Path> {
    let place = |word: &str| {
        let digits = word.strip_prefix(['-', '+']).unwrap_or(word);
        let is_integer = !digits.is_empty() && digits.bytes().all(|sign| sign.is_ascii_digit());
        is_integer.then(|| word.parse().unwrap_or(usize::MAX))
    };
    let places: Vec<usize> = text.split_whitespace().map(place).collect::<Option<_>>()?;
    let (pairs, odd) = places.as_chunks();
    let squares = pairs.iter().map(|[row, column]| Square::new(*row, *column));
    Path::new(squares.collect()).filter(|_| odd.is_empty() && (profile.jumps || pairs.len() == 2))
}

fn print(profile: &Profile, board: &Board) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    for (row, cells) in board.rows().enumerate() {
        for (column, cell) in cells.iter().enumerate() {
            let blank = if profile.is_dark(Square::new(row, column)) {
                ' '
            } else {
                '.'
            };
            let sign = cell.map_or(blank, |piece| profile.letter(piece));
            write!(out, "{sign}{sign}")?;
        }
        writeln!(out)?;
    }
    out.flush()
}
