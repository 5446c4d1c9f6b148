//! Positions as text: `4/1RB1/1BR1/4 r`.

use crate::Fission;
use damson_core::{Board, Piece, Profile, SetupError, Side, Size, Square, excerpt};
use damson_text::{Message, message};
use std::fmt::Write;

/// The size of the board that `text` describes.
pub(crate) fn measure(text: &str) -> Result<Size, SetupError> {
    let rows = split(text)?.0;
    let widths: Vec<usize> = rows.iter().copied().map(width).collect();
    if widths.iter().any(|width| *width > Fission::MOST_SQUARES) {
        let most = Fission::MOST_SQUARES;
        return Err(SetupError::new(message!("fission-long-row", most)));
    }
    let first = widths[0];
    if let Some((row, width)) = (1_usize..).zip(widths).find(|(_, width)| *width != first) {
        let fault = message!("fission-uneven-row", row, width, first);
        return Err(SetupError::new(fault));
    }
    Ok(Size::new(first, rows.len()))
}

pub(super) fn check_fit(given: Size, profile: &Profile) -> Result<(), SetupError> {
    let needed = profile.size;
    if given != needed {
        let fault = message!("fission-other-board", given, needed);
        return Err(SetupError::new(fault));
    }
    Ok(())
}

pub(super) fn read(text: &str, profile: &Profile) -> Result<(Board, Side), SetupError> {
    let size = measure(text)?;
    check_fit(size, profile)?;
    let (rows, side) = split(text)?;
    let mut board = Board::filled(size, None);
    for (row, text) in rows.into_iter().enumerate() {
        let mut column = 0;
        for run in runs(text) {
            if let Some(letter) = run.letter {
                board[Square::new(row, column)] = Some(stone(letter, profile)?);
            }
            column += run.length;
        }
    }
    Ok((board, side))
}

pub(super) fn write(board: &Board, side: Side, profile: &Profile) -> String {
    let mut text = String::new();
    for row in board.rows() {
        for run in row.chunk_by(|left, right| left.is_none() && right.is_none()) {
            match run[0] {
                Some(piece) => text.push(profile.letter(piece)),
                None => write!(text, "{}", run.len()).expect("a string takes any text"),
            }
        }
        text.push('/');
    }
    text.pop();
    let turn = profile.colours[side.index()].initial().to_ascii_lowercase();
    text.extend([' ', turn]);
    text
}

/// The rows and the side to move.
fn split(text: &str) -> Result<(Vec<&str>, Side), SetupError> {
    let text = text.trim_matches(|sign: char| sign.is_whitespace() || "\"'\u{feff}".contains(sign));
    let (rows, turn) = text.rsplit_once(char::is_whitespace).unwrap_or_default();
    let unreadable = || SetupError::new(message!("fission-unreadable", text = excerpt(text)));
    let side = match turn.to_ascii_lowercase().as_str() {
        "r" | "red" => Side::First,
        "b" | "blue" => Side::Second,
        _ => return Err(unreadable()),
    };
    Ok((rows.trim().trim_end_matches('/').split('/').collect(), side))
}

/// One stone, or some empty squares.
struct Run {
    letter: Option<char>,
    length: usize,
}

fn width(row: &str) -> usize {
    runs(row).fold(0, |width, run| width.saturating_add(run.length))
}

fn runs(row: &str) -> impl Iterator<Item = Run> {
    let mut rest = row;
    std::iter::from_fn(move || {
        rest = rest.trim_start();
        let first = rest.chars().next()?;
        let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
        let (text, after) = rest.split_at(digits.max(first.len_utf8()));
        rest = after;
        let letter = (digits == 0).then_some(first);
        let length = letter.map_or_else(|| text.parse().unwrap_or(usize::MAX), |_| 1);
        Some(Run { letter, length })
    })
}

fn stone(letter: char, profile: &Profile) -> Result<Piece, SetupError> {
    let kinds = 0..profile.looks.len() as u8;
    let mut stones = kinds.flat_map(|kind| Side::BOTH.map(|side| Piece { side, kind }));
    let known = stones.clone().map(|stone| profile.letter(stone));
    let found = stones.find(|stone| profile.letter(*stone) == letter);
    found.ok_or_else(|| {
        let known = Vec::from_iter(known.map(String::from)).join(", ");
        let (letter, rules) = (excerpt(&letter.to_string()), Message::name(&profile.rules));
        SetupError::new(message!("fission-unknown-letter", letter, rules, known))
    })
}
