//! The words in which games differ.

use damson_text::{Message, message};

/// What front ends say in their own way for each game. The default suits any game of pieces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Words {
    /// What is typed for a move: "its whole path".
    pub typed_move: Message,
    /// What a move does to the pieces that leave the board: "taking".
    pub taking: Message,
    /// The label of the totals: "Captured".
    pub totals: Message,
}

impl Default for Words {
    fn default() -> Self {
        Self {
            typed_move: message!("game-typed-move"),
            taking: message!("game-taking"),
            totals: message!("game-totals"),
        }
    }
}
