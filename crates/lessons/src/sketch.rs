//! A few pieces on 8x8, and where they go on any other board.

use damson_core::{Board, GameState, Piece, Profile, Side, Square};

/// The learner's pieces, the other side's and the stars, as in `c3 +e3 / d4 / e5`, where `a1` is
/// dark. A `+` marks a piece of the second kind: a king, or a light stone.
#[derive(Clone, Copy)]
pub(crate) struct Sketch {
    pub(crate) text: &'static str,
    /// Whether it keeps to the far row of a larger board, and not to the middle.
    pub(crate) is_at_top: bool,
}

impl Sketch {
    pub(crate) const SIDE: usize = 8;
    const STARS: usize = 2;

    /// The position with the learner to move, unless `rules` lack such pieces.
    pub(crate) fn position(self, rules: &GameState) -> Option<GameState> {
        let mut board = Board::filled(rules.profile().size, None);
        for side in Side::BOTH {
            for word in self.words(side.index()) {
                let kind = u8::from(word.starts_with('+'));
                board[self.square(word, rules.profile())] = Some(Piece { side, kind });
            }
        }
        rules.with_board(&board, Side::First).ok()
    }

    pub(crate) fn stars(self, profile: &Profile) -> Vec<Square> {
        let words = self.words(Self::STARS);
        words.map(|word| self.square(word, profile)).collect()
    }

    fn words(self, part: usize) -> impl Iterator<Item = &'static str> {
        let part = self.text.split('/').nth(part);
        part.unwrap_or_default().split_whitespace()
    }

    fn square(self, word: &str, profile: &Profile) -> Square {
        let name = word.trim_start_matches('+').as_bytes();
        let (row, column) = (usize::from(b'8' - name[1]), usize::from(name[0] - b'a'));
        let margin = (profile.size.width - Self::SIDE) / 2;
        // An odd shift one way alone would change the squares' colour.
        let (row, column) = match self.is_at_top {
            true => (row, column + margin - margin % 2),
            false => (row + margin, column + margin),
        };
        match profile.dark_corner {
            true => Square::new(row, profile.size.width - 1 - column),
            false => Square::new(row, column),
        }
    }
}
