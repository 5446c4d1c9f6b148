//! Positions in PDN's FEN notation: `W:W31-50:B1-20`.

mod list;

use crate::Position;
use damson_core::{Board, Notation, Profile, SetupError, Side, Square, excerpt};
use damson_text::message;
use list::{Lists, Placer};

/// Reads a FEN as people write it. `white` is the side that it calls W.
pub(crate) fn read(
    text: &str,
    profile: &Profile,
    white: Side,
) -> Result<(Board, Side), SetupError> {
    let text = bare(text);
    let mut fields = text.split(':').map(str::trim);
    let turn = fields.next().unwrap_or_default();
    let side = side_to_move(turn, white)
        .ok_or_else(|| SetupError::new(message!("fen-no-side", text = excerpt(text))))?;
    let lists = piece_lists(fields, white)
        .ok_or_else(|| SetupError::new(message!("fen-no-pieces", text = excerpt(text))))?;
    let board = Placer::fill(profile, &lists, white).map_err(SetupError::new)?;
    Ok((board, side))
}

/// Writes White's list first, with numbers ascending, no ranges and no final dot. Squares that have
/// no numbers go by their coordinates, from a1 along the rows.
pub(crate) fn write(board: &Board, side: Side, profile: &Profile, white: Side) -> String {
    let mut pieces = Vec::from_iter(board.pieces());
    let place = |at: Square| (profile.number_of(at), std::cmp::Reverse(at.row), at.column);
    pieces.sort_by_key(|(square, _)| place(*square));
    let list = |owner: Side| {
        let own = pieces.iter().filter(|(_, piece)| piece.side == owner);
        let entries = own.map(|(square, piece)| {
            let mark = ["", "K"][usize::from(piece.kind == Position::<u64>::KING)];
            mark.to_owned() + &profile.write_square(*square, Notation::Numbers)
        });
        Vec::from_iter(entries).join(",")
    };
    let turn = if side == white { 'W' } else { 'B' };
    format!("{turn}:W{}:B{}", list(white), list(white.opponent()))
}

/// The field of `text` that counts Frisian kings' steps, without its first `+`.
pub(crate) fn streaks(text: &str) -> Option<&str> {
    bare(text)
        .split(':')
        .find_map(|field| field.trim().strip_prefix('+'))
}

/// The plies that lidraughts' field of `text`, such as `H49`, has counted toward a draw.
pub(crate) fn counted(text: &str) -> u8 {
    let plies = |field: &str| field.trim().strip_prefix(['H', 'h'])?.parse::<u32>().ok();
    let plies = bare(text).split(':').find_map(plies).unwrap_or(0);
    plies.try_into().unwrap_or(u8::MAX)
}

/// `text` without a final dot, or the tag and quotes that come along when it is pasted.
fn bare(text: &str) -> &str {
    let quoted = text.split('"').nth(1).filter(|inside| !inside.is_empty());
    let is_padding = |sign: char| sign.is_whitespace() || ".\"'\u{feff}".contains(sign);
    quoted.unwrap_or(text).trim_matches(is_padding)
}

fn side_to_move(field: &str, white: Side) -> Option<Side> {
    match field.to_ascii_uppercase().as_str() {
        "W" => Some(white),
        "B" | "R" => Some(white.opponent()),
        // PDN allows a problem to leave it open.
        "?" => Some(Side::First),
        _ => None,
    }
}

/// A side may have several lists, or none if the other has.
fn piece_lists<'a>(fields: impl Iterator<Item = &'a str>, white: Side) -> Option<Lists> {
    let mut lists = [String::new(), String::new()];
    for field in fields.filter(|field| !field.is_empty()) {
        let (letter, list) = field.split_at_checked(1)?;
        let owner = match letter.to_ascii_uppercase().as_str() {
            "W" => white,
            "B" | "R" => white.opponent(),
            // Some sites add their move counters.
            "H" | "F" if list.parse::<u32>().is_ok() => continue,
            "+" => continue,
            _ => return None,
        };
        lists[owner.index()].extend([list, ","]);
    }
    lists.iter().any(|list| !list.is_empty()).then_some(lists)
}
