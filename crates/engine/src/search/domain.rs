//! What the search needs to know about a game, beyond its rules.

use super::Tuning;
use damson_core::Game;

pub(crate) type Position<U> = <<U as SearchDomain>::Game as Game>::Position;
pub(crate) type Move<U> = <<U as SearchDomain>::Game as Game>::Move;

/// What the side to move can do about the captures on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tension {
    /// It has no capture.
    Calm,
    /// It may have one that is worth making, and is free not to.
    Optional,
    /// It must capture.
    Forced,
}

/// What a table says of a position.
pub(crate) enum Known {
    /// The side to move wins in so many plies.
    Win(usize),
    Loss(usize),
    Points(i32),
}

/// Evaluation, tables, move ordering and quiescence for one game. Points are the side to move's.
pub(crate) trait SearchDomain: Sync {
    type Game: Game;
    /// What one thread keeps from one evaluation to the next.
    type Memory: Default;

    const TUNING: Tuning;

    fn game(&self) -> &Self::Game;

    /// Whether a count of the pieces shows that the game is over.
    fn is_decided(&self, position: &Position<Self>) -> bool;

    /// What a table says of `position` at `clock`, `quiet` plies after the last progress.
    #[inline(always)]
    fn recall(
        &self,
        _position: &Position<Self>,
        _clock: <Self::Game as Game>::Clock,
        _quiet: usize,
    ) -> Option<Known> {
        None
    }

    /// An estimate in points, for a position that is not decided.
    fn evaluate(&self, position: &Position<Self>, memory: &mut Self::Memory) -> i32;

    fn tension(&self, position: &Position<Self>) -> Tension;

    /// Replaces the contents of `moves` with the legal moves that remove a piece.
    fn captures(&self, position: &Position<Self>, moves: &mut Vec<Move<Self>>);

    /// Whether the other side could capture, so that the evaluation is not to be trusted.
    fn is_threatened(&self, position: &Position<Self>) -> bool;

    /// The points that `chosen` wins or loses at once: 0 for a quiet move.
    fn gain(&self, position: &Position<Self>, chosen: Move<Self>) -> i32;

    /// A number that `chosen` has in any position, and few other moves of its side have.
    fn label(&self, chosen: Move<Self>) -> usize;
}
