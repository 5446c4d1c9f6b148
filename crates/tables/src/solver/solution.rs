//! What the solver has proved.

use super::Census;
use damson_core::{GameState, Side, Turn};

/// How a position was solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// The game is over already.
    GameOver,
    /// It is in the tables.
    Tables,
    /// Every position that it can lead to was listed.
    Enumeration,
    /// A search found a move against every reply.
    Search,
}

/// What is proved of a position. The default is nothing.
#[derive(Clone, Debug, Default)]
pub struct Solution {
    /// How it was solved, or `None` while its value is unknown.
    pub method: Option<Method>,
    /// Whether each side is proved to have no forced win, by [`Side::index`].
    pub cannot_win: [bool; 2],
    /// The side that is proved to have one.
    pub winner: Option<Side>,
    /// Moves that keep the value. A drawn line ends early if it repeats or grows long.
    pub line: Vec<Turn>,
    /// Whether the winner hurries and the loser delays as much as they can, all along the line.
    pub is_shortest: bool,
    /// The positions that were searched.
    pub nodes: u64,
    /// The tables that were used.
    pub tables: Census,
}

impl Solution {
    /// That of a game that is over.
    pub(super) fn of_end(state: &GameState) -> Option<Self> {
        let mut solution = Self::default();
        solution.settle(state.outcome()?.winner, Method::GameOver);
        Some(solution)
    }

    pub(super) fn settle(&mut self, winner: Option<Side>, method: Method) {
        self.method = Some(method);
        self.winner = winner;
        self.cannot_win = Side::BOTH.map(|side| winner != Some(side));
    }
}
