//! Puts the pieces of a FEN's lists on a board.

use crate::Position;
use damson_core::{Board, Notation, NotationError, Piece, Profile, Side, Square, excerpt};
use damson_text::{Message, Worded, message};
use std::iter::{repeat, zip};

/// Each side's squares, by [`Side::index`].
pub(super) type Lists = [String; 2];

/// A board that is being filled.
pub(super) struct Placer<'a> {
    profile: &'a Profile,
    lists: &'a Lists,
    board: Board,
}

impl<'a> Placer<'a> {
    const MOST_FAULTS: usize = 3;
    /// The column that is called k, where the board is that wide.
    const K_COLUMN: usize = 10;

    /// The board with each side's pieces from `lists`, or their first faults, those of `white` first.
    pub(super) fn fill(
        profile: &'a Profile,
        lists: &'a Lists,
        white: Side,
    ) -> Result<Board, Message> {
        let board = Board::filled(profile.size, None);
        let mut placer = Self {
            profile,
            lists,
            board,
        };
        let of = |side: Side| zip(entries(&lists[side.index()]), repeat(side));
        let all = of(white).chain(of(white.opponent()));
        let faults = all.filter_map(|(entry, side)| placer.place_entry(&entry, side).err());
        let faults = Vec::from_iter(faults.take(Self::MOST_FAULTS));
        match faults.is_empty() {
            true => Ok(placer.board),
            false => Err(Message::joined(faults, "; ")),
        }
    }

    fn place_entry(&mut self, entry: &str, side: Side) -> Result<(), Message> {
        let (kind, squares) = match entry.strip_prefix(['K', 'k']) {
            Some(rest) if !self.is_on_k_column(entry) => (Position::<u64>::KING, rest),
            _ => (Position::<u64>::MAN, entry),
        };
        let notation = match squares.starts_with(|sign: char| sign.is_ascii_digit()) {
            true => Notation::Numbers,
            false => Notation::Coordinates,
        };
        for square in self.squares(squares, entry)? {
            if self.board[square].replace(Piece { side, kind }).is_some() {
                let name = self.profile.write_square(square, notation);
                return Err(message!("fen-twice", name));
            }
        }
        Ok(())
    }

    /// On 12x12, `k3` is a square and not a king if other squares have coordinates in that case.
    fn is_on_k_column(&self, entry: &str) -> bool {
        let same_case = |sign: char| sign.is_ascii_uppercase() == entry.starts_with('K');
        let is_column = |sign: char| sign.is_ascii_alphabetic() && !matches!(sign, 'k' | 'K');
        let names_column = |list: &String| list.contains(|it| is_column(it) && same_case(it));
        self.profile.size.width > Self::K_COLUMN
            && entry[1..].starts_with(|sign: char| sign.is_ascii_digit())
            && self.lists.iter().any(names_column)
    }

    /// The square that `text` names, or those of its range.
    fn squares(&self, text: &str, entry: &str) -> Result<Vec<Square>, Message> {
        let Some((first, last)) = text.split_once('-') else {
            return Ok(vec![self.square(text, entry)?]);
        };
        let number = |name: &str| self.square(name, entry).map(|s| self.profile.number_of(s));
        let numbered = |number| self.profile.numbered(number);
        let is_in_numbers = !text.starts_with(char::is_alphabetic);
        match (number(first)?, number(last.trim_start_matches(['K', 'k']))?) {
            (Some(first), Some(last)) if first <= last && is_in_numbers => {
                Ok(Vec::from_iter((first..=last).filter_map(numbered)))
            }
            _ => Err(message!("fen-range", entry = excerpt(entry))),
        }
    }

    fn square(&self, name: &str, entry: &str) -> Result<Square, Message> {
        self.profile.read_square(name).map_err(|error| match error {
            NotationError::OffBoard { .. } => error.message(),
            NotationError::NoNumbers => message!("fen-no-numbers", entry = excerpt(entry)),
            _ => message!("fen-not-a-square", entry = excerpt(entry)),
        })
    }
}

/// The entries of `list`. Commas or spaces part them, but a space after `K` or by a dash does not.
fn entries(list: &str) -> Vec<String> {
    let mut entries: Vec<String> = Vec::new();
    for group in list.split([',', ';']) {
        let start = entries.len();
        for word in group.split_whitespace() {
            match entries[start..].last_mut() {
                Some(last) if last.ends_with(['K', 'k', '-']) || word.starts_with('-') => {
                    *last += word
                }
                _ => entries.push(word.to_owned()),
            }
        }
    }
    entries
}
