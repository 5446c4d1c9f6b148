//! A game in progress, with its type again.

use damson_core::{GameState, History};
use damson_draughts::{Board8, Board10, Board12, Draughts};
use damson_fission::Fission;

/// What a [`GameState`] hides, for work that is written for one game: networks, tables and proofs.
#[derive(Clone, Copy)]
pub enum Typed<'a> {
    /// Checkers on 8x8.
    Draughts8(&'a History<Draughts<Board8>>),
    /// Checkers on 10x10.
    Draughts10(&'a History<Draughts<Board10>>),
    /// Checkers on 12x12.
    Draughts12(&'a History<Draughts<Board12>>),
    /// Fission, with any kinds of stone.
    Fission(&'a History<Fission>),
    /// A game from outside Damson.
    Other,
}

impl<'a> Typed<'a> {
    /// The game inside `game`.
    pub fn of(game: &'a GameState) -> Self {
        (game.history().map(Self::Draughts8))
            .or_else(|| game.history().map(Self::Draughts10))
            .or_else(|| game.history().map(Self::Draughts12))
            .or_else(|| game.history().map(Self::Fission))
            .unwrap_or(Self::Other)
    }

    /// The game, if it is Fission.
    pub fn fission(self) -> Option<&'a History<Fission>> {
        match self {
            Self::Fission(history) => Some(history),
            _ => None,
        }
    }
}
