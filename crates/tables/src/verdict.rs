//! What a table says of a position.

/// The value of a position for the side to move. Each number is the plies to the end of the game,
/// if the winner hurries, the loser delays, and no move count gets in the way. A count can
/// make even a [`Verdict::Win`] longer: see [`Distance`](crate::Distance).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It wins, in time for every move count.
    Win(u16),
    /// It would win, but a move count may draw the game first.
    SlowWin(u16),
    /// Neither side can force a win.
    Draw,
    /// It would lose, but a move count may draw the game first.
    SlowLoss(u16),
    /// It loses, and no move count saves it.
    Loss(u16),
}

/// The value of a position for the side to move, from
/// [`Endgames::probe_wdl`](crate::Endgames::probe_wdl).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wdl {
    /// A [`Verdict::Win`], whose length was not read.
    Win,
    /// A [`Verdict::Loss`], whose length was not read.
    Loss,
    /// The whole verdict, where that cost no more or could not be done without.
    Full(Verdict),
}
