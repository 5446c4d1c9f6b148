//! Turns every way of typing a move into a path.

use super::look_alike;
use super::tokens::Token;
use crate::{Notation, NotationError, Path, Profile, Square, excerpt};
use damson_text::{Worded, message};

type Read<T> = Result<T, NotationError>;

impl Profile {
    /// Reads a move in any of its forms: `c3-d4`, `c3d4`, `11x18`, `11 15` or `5 2 4 3`.
    ///
    /// Returns its path, which need not be legal, and the notation to answer it in.
    ///
    /// # Errors
    /// If `text` has none of those forms, names only one square, or names one that the board lacks.
    pub fn read_path(&self, text: &str) -> Result<(Path, Notation), NotationError> {
        let tokens = Token::split(text, self.x_joins).filter(|tokens| is_chain(tokens));
        let tokens = tokens.ok_or_else(|| self.unreadable(text))?;
        let (squares, notation) = match bare_numbers(&tokens) {
            Some(numbers) if numbers.len() > 2 => (self.pairs(&numbers)?, Notation::Coordinates),
            _ if is_mixed(&tokens) => return Err(self.unreadable(text)),
            _ if let Token::Number(_) = tokens[0] => (self.squares(&tokens)?, Notation::Numbers),
            _ => (self.squares(&tokens)?, Notation::Coordinates),
        };
        let path = Path::new(squares).ok_or(NotationError::OneSquare)?;
        Ok((path, notation))
    }

    /// Reads the name of one square: its coordinates or its number.
    ///
    /// # Errors
    /// If `text` is anything but one name, or the board has no such square.
    pub fn read_square(&self, text: &str) -> Result<Square, NotationError> {
        let tokens = Token::split(text, false).unwrap_or_default();
        match self.squares(&tokens)?.as_slice() {
            [square] if tokens.len() == 1 => Ok(*square),
            _ => Err(self.unreadable(text)),
        }
    }

    /// The error for `text`, which is not a square or a path. A word of another alphabet is no
    /// misspelt square, so look-alikes are blamed only if nothing else is wrong with its form.
    fn unreadable(&self, text: &str) -> NotationError {
        let (text, meant) = (text.trim(), look_alike::replaced(text.trim()));
        let has_form = Token::split(&meant, self.x_joins).is_some_and(|tokens| is_chain(&tokens));
        match look_alike::error(text, &meant) {
            Some(error) if has_form => error,
            _ => NotationError::Unreadable(excerpt(text)),
        }
    }

    fn squares(&self, tokens: &[Token]) -> Read<Vec<Square>> {
        let square = |token: &Token| match *token {
            Token::Coordinate(letters, digits) => Some(self.at_coordinate(letters, digits)),
            Token::Number(digits) => Some(self.at_number(digits)),
            Token::Joint => None,
        };
        tokens.iter().filter_map(square).collect()
    }

    fn at_coordinate(&self, letters: &str, digits: &str) -> Read<Square> {
        let rank = digits.parse().ok();
        let row = rank.and_then(|rank| self.size.height.checked_sub(rank));
        let square = self.on_board(row, Notation::column_named(letters));
        square.ok_or_else(|| self.off_board(excerpt(&format!("{letters}{digits}"))))
    }

    fn at_number(&self, digits: &str) -> Read<Square> {
        self.numbering.ok_or(NotationError::NoNumbers)?;
        let square = digits.parse().ok().and_then(|number| self.numbered(number));
        square.ok_or_else(|| self.off_board(message!("notation-square", number = excerpt(digits))))
    }

    fn pairs(&self, numbers: &[&str]) -> Read<Vec<Square>> {
        let (pairs, []) = numbers.as_chunks::<2>() else {
            return Err(NotationError::Unpaired(numbers.len()));
        };
        let square = |[row, column]: &[&str; 2]| {
            let square = self.on_board(row.parse().ok(), column.parse().ok());
            square.ok_or_else(|| {
                let (row, column) = (excerpt(row), excerpt(column));
                self.off_board(message!("notation-row-and-column", row, column))
            })
        };
        pairs.iter().map(square).collect()
    }

    fn on_board(&self, row: Option<usize>, column: Option<usize>) -> Option<Square> {
        Some(Square::new(row?, column?)).filter(|square| self.size.contains(*square))
    }

    fn off_board(&self, name: impl Worded) -> NotationError {
        NotationError::OffBoard {
            square: name.message(),
            size: self.size,
        }
    }
}

/// Whether there is a square at each end: a leading `-` is a negative number, not a joint.
fn is_chain(tokens: &[Token]) -> bool {
    let is_square = |end: Option<&Token>| end.is_some_and(|token| *token != Token::Joint);
    is_square(tokens.first()) && is_square(tokens.last())
}

/// Whether numbers stand beside coordinates, or beside each other with a joint elsewhere, as in
/// `5 2-4 3`. Reading those as square numbers could play a move that was not meant.
fn is_mixed(tokens: &[Token]) -> bool {
    let is_number = |token: &Token| matches!(token, Token::Number(_));
    let has_coordinate = tokens.iter().any(|t| matches!(t, Token::Coordinate(..)));
    let has_bare_pair = tokens.windows(2).any(|pair| pair.iter().all(is_number));
    has_coordinate && tokens.iter().any(is_number) || has_bare_pair && tokens.len() > 2
}

fn bare_numbers<'a>(tokens: &[Token<'a>]) -> Option<Vec<&'a str>> {
    let digits = |token: &Token<'a>| match *token {
        Token::Number(digits) => Some(digits),
        Token::Coordinate(..) | Token::Joint => None,
    };
    tokens.iter().map(digits).collect()
}
