//! What the search needs to know about a game, beyond its rules.

use super::Tuning;
use super::frame::Frame;
use super::value::Value;
use damson_core::Game;
use damson_tables::Permit;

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

/// The captures that hang over a position. They are looked for once, however often it is searched.
#[derive(Clone, Copy)]
pub(crate) struct Threats {
    pub(crate) tension: Tension,
    /// Whether the other side could capture, where the side to move need not.
    pub(crate) is_threatened: bool,
}

impl Threats {
    /// Whether a capture is due or threatened.
    #[inline(always)]
    pub(super) fn are_sharp(self) -> bool {
        self.tension == Tension::Forced || self.is_threatened
    }
}

/// What a table says of a position.
pub(crate) enum Known {
    /// The side to move wins in so many plies.
    Win(usize),
    Loss(usize),
    /// It wins, in so many plies or more: a move count may make it go a longer way.
    LongWin(usize),
    LongLoss(usize),
    /// It may win or lose, as its points say, in so many plies or more, unless a count draws first.
    Slow {
        points: i32,
        plies: usize,
    },
    Draw,
}

impl Known {
    /// Its value at `ply`.
    #[inline(always)]
    pub(super) fn value(self, ply: usize) -> Value {
        match self {
            Self::Win(plies) => Value::win(ply + plies),
            Self::Loss(plies) => -Value::win(ply + plies),
            Self::LongWin(plies) => Value::long_win(ply + plies),
            Self::LongLoss(plies) => -Value::long_win(ply + plies),
            Self::Slow { points, .. } => Value::estimate(points),
            Self::Draw => Value::DRAW,
        }
    }
}

/// Evaluation, tables, move ordering and quiescence for one game. Points are the side to move's.
pub(crate) trait SearchDomain: Sync {
    type Game: Game;
    /// What one thread keeps from one evaluation to the next.
    type Memory: Default;

    const TUNING: Tuning;
    /// Whether good play draws so surely that a player does best to set traps.
    const IS_DRAWISH: bool = false;

    fn game(&self) -> &Self::Game;

    /// Whether a count of the pieces shows that the game is over.
    fn is_decided(&self, position: &Position<Self>) -> bool;

    /// What a table says of the position `at`. Unless it `needs_length`, a win or a loss may be
    /// given as a very long one.
    #[inline(always)]
    fn probe_endgames(&self, _at: &Frame<Self::Game>, _needs_length: bool) -> Option<Known> {
        None
    }

    /// The best play in a long or slow win or loss of the tables, under the real counts, if that can
    /// be found while `may_go_on`, which is asked at each position.
    fn real_line(&self, _at: &Frame<Self::Game>, _may_go_on: Permit) -> Option<Vec<Move<Self>>> {
        None
    }

    /// The moves by which the tables win or lose, as far as they are read while `may_go_on`.
    fn table_line(&self, _at: &Frame<Self::Game>, _may_go_on: Permit) -> Option<Vec<Move<Self>>> {
        None
    }

    /// The plies after which a count that is running at `clock` draws the game, if any is.
    fn plies_left(&self, _clock: <Self::Game as Game>::Clock) -> Option<usize> {
        None
    }

    /// Whether finding `moves` may have taken as long as hundreds of ordinary nodes.
    #[inline(always)]
    fn were_laborious(&self, _moves: &[Move<Self>]) -> bool {
        false
    }

    /// The pieces of both sides.
    fn pieces(&self, position: &Position<Self>) -> u32;

    /// An estimate in points, for a position that is not decided.
    fn evaluate(&self, position: &Position<Self>, memory: &mut Self::Memory) -> i32;

    fn threats(&self, position: &Position<Self>) -> Threats;

    /// Replaces the contents of `moves` with the legal moves that remove a piece.
    fn captures(&self, position: &Position<Self>, moves: &mut Vec<Move<Self>>);

    /// The points that `chosen` wins or loses at once: 0 for a quiet move.
    fn gain(&self, position: &Position<Self>, chosen: Move<Self>) -> i32;

    /// A number that `chosen` has in any position, and few other moves of its side have.
    fn label(&self, chosen: Move<Self>) -> usize;
}
