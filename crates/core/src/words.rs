//! The words in which games differ.

/// What front ends say in their own way for each game. The default suits any game of pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Words {
    /// What is typed for a move: "its whole path".
    pub typed_move: &'static str,
    /// What a move does to the pieces that leave the board: "taking".
    pub taking: &'static str,
    /// The label of the totals: "Captured".
    pub totals: &'static str,
}

impl Default for Words {
    fn default() -> Self {
        Self {
            typed_move: "the piece's square and where it lands",
            taking: "taking",
            totals: "Pieces",
        }
    }
}
