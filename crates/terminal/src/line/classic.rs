//! The bare format for scripts.

use super::conversation::{computer_turn, print};
use super::input::{Input, Line};
use damson_core::{Board, Notation, Path, Profile, Square, Turn};
use damson_play::{Play, View};
use damson_session::Session;
use damson_store::{Done, Failure};
use std::io::{self, BufWriter, Write};

/// A conversation with no colour, banner, totals or words. It is the same in every language.
#[derive(Default)]
pub(super) struct Classic {
    input: Input,
    input_ended: bool,
}

impl Classic {
    const INVALID: &'static str = "invalid input";
    const ILLEGAL: &'static str = "illegal move";

    /// Reads one line, and returns its move if that was played.
    fn ask(&mut self, session: &mut Session) -> Done<Option<Turn>> {
        let player = session.view().game.side_to_move().index();
        let prompt = format!("PLAYER {player}");
        match self.input.ask_in_game(&prompt, session)? {
            None => {}
            Some(Line::End) => self.input_ended = true,
            Some(line) => match Self::attempt(&line, session) {
                Ok(turn) => return Ok(Some(turn)),
                Err(complaint) => print(complaint)?,
            },
        }
        Ok(None)
    }

    fn attempt(line: &Line, session: &mut Session) -> Result<Turn, &'static str> {
        let Line::Text(text) = line else {
            return Err(Self::INVALID);
        };
        let path = read_pairs(text, session.view().profile()).ok_or(Self::INVALID)?;
        let mut played = session.apply(Play::Move(path, Notation::Coordinates));
        // This format has no words in which the coach could ask.
        if let Some(doubt) = session.view().doubt() {
            played = session.apply(doubt.insist());
        }
        let turn = played.ok().and(session.view().game.turns().last());
        turn.cloned().ok_or(Self::ILLEGAL)
    }

    /// Talks until the game or the input ends.
    pub(super) fn converse(&mut self, session: &mut Session) -> Done {
        // This format has no word with which to resume.
        let _ = session.apply(Play::Pause(false));
        let mut shown = session.view().game.board().clone();
        print_board(session.view().profile(), &shown)?;
        while session.view().outcome.is_none() && !self.input_ended {
            session.warn();
            let seen = session.view().game.node();
            let turn = match session.view().is_thinking {
                true => computer_turn(session)?,
                false => self.ask(session)?,
            };
            if session.view().game.node() != seen {
                show(turn, &mut shown, &session.view())?;
            }
            Self::require_engine(&session.view())?;
        }
        Ok(())
    }

    /// This format has no word with which to go on after an engine has failed.
    fn require_engine(view: &View) -> Done {
        (view.breakdown()).map_or(Ok(()), |fault| Err(Failure::failed(fault)))
    }

    /// Prints the last line of the game, if it is finished.
    pub(super) fn announce(view: &View) -> Done {
        match view.outcome.as_ref().map(|outcome| outcome.winner) {
            Some(Some(winner)) => print(format!("{} wins", winner.index())),
            Some(None) => print("Draw"),
            None => Ok(()),
        }
    }
}

/// Prints the board after each hop of `turn`. With none, another program has changed the game.
fn show(turn: Option<Turn>, shown: &mut Board, view: &View) -> io::Result<()> {
    let Some(turn) = turn else {
        shown.clone_from(view.game.board());
        return print_board(view.profile(), shown);
    };
    turn.hops.iter().try_for_each(|hop| {
        hop.apply(shown);
        print_board(view.profile(), shown)
    })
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
    let fits = odd.is_empty() && (profile.has_jumps() || pairs.len() == 2);
    fits.then(|| Path::new(squares.collect()))?
}

fn print_board(profile: &Profile, board: &Board) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    for (row, cells) in board.rows().enumerate() {
        for (column, cell) in cells.iter().enumerate() {
            let is_dark = profile.is_dark(Square::new(row, column));
            let blank = if is_dark { ' ' } else { '.' };
            let sign = cell.map_or(blank, |piece| profile.letter(piece));
            write!(out, "{sign}{sign}")?;
        }
        writeln!(out)?;
    }
    out.flush()
}
