//! A position in one short word, the same way for every game.

use damson_core::{Board, GameState, Piece, Profile, Side, Square};

/// Writes and reads `W:3r1w…`: the initial of the side to move, and then the squares that are played
/// on from the top left, each piece as its letter and each run of empty ones as a number.
pub struct Placement;

impl Placement {
    /// The position that `game` has reached.
    pub fn write(game: &GameState) -> String {
        let (profile, board) = (game.profile(), game.board());
        let cells: Vec<_> = squares(profile).map(|square| board[square]).collect();
        let run_text = |run: &[Option<Piece>]| match run[0] {
            Some(piece) => profile.letter(piece).to_string(),
            None => run.len().to_string(),
        };
        let runs = cells.chunk_by(|left, right| left.is_none() && right.is_none());
        let text: String = runs.map(run_text).collect();
        let initial = profile.colours[game.side_to_move().index()].initial();
        format!("{initial}:{text}")
    }

    /// A game from the position of `text`, if that is one under the rules of `rules`.
    pub fn read(text: &str, rules: &GameState) -> Option<GameState> {
        let profile = rules.profile();
        let (initial, mut rest) = text.split_once(':')?;
        let colour = |side: &Side| profile.colours[side.index()];
        let has_initial = |side: &Side| initial.chars().eq([colour(side).initial()]);
        let side = Side::BOTH.into_iter().find(has_initial)?;
        let (mut board, mut free) = (Board::filled(profile.size, None), squares(profile));
        while let Some(letter) = rest.chars().next() {
            let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
            match rest[..digits].parse::<usize>() {
                Ok(empty) => _ = free.nth(empty.checked_sub(1)?)?,
                Err(_) => board[free.next()?] = Some(piece(letter, profile)?),
            }
            rest = &rest[digits.max(letter.len_utf8())..];
        }
        match free.next() {
            Some(_) => None,
            None => rules.with_board(&board, side).ok(),
        }
    }
}

/// The squares that a piece can stand on.
pub(crate) fn squares(profile: &Profile) -> impl Iterator<Item = Square> {
    let is_used =
        |square: &Square| profile.numbering.is_none() || profile.number_of(*square).is_some();
    profile.size.squares().filter(is_used)
}

fn piece(letter: char, profile: &Profile) -> Option<Piece> {
    let kinds = 0..profile.looks.len() as u8;
    let mut pieces = kinds.flat_map(|kind| Side::BOTH.map(|side| Piece { side, kind }));
    pieces.find(|piece| profile.letter(*piece) == letter)
}
