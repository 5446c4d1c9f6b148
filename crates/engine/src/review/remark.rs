//! The engine's opinion of one move.

use crate::hint::Purpose;
use crate::{Line, Score};
use damson_core::{GameState, Turn};
use std::fmt;

/// How bad a move was, by the [`Score::chances`] that it lost. It displays as a noun: "mistake".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    /// It lost at least 0.10.
    Inaccuracy,
    /// It lost at least 0.18.
    Mistake,
    /// It lost at least 0.28: about a piece, in a level game.
    Blunder,
}

impl Fault {
    const LEAST_LOSSES: [(Self, f64); 3] = [
        (Self::Blunder, 0.28),
        (Self::Mistake, 0.18),
        (Self::Inaccuracy, 0.10),
    ];

    fn losing(chances: f64) -> Option<Self> {
        let mut faults = Self::LEAST_LOSSES.into_iter();
        faults.find_map(|(fault, least)| (chances >= least).then_some(fault))
    }

    /// The sign that follows such a move in a record: `?!`, `?` or `??`.
    pub fn mark(self) -> &'static str {
        match self {
            Self::Inaccuracy => "?!",
            Self::Mistake => "?",
            Self::Blunder => "??",
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        })
    }
}

/// The engine's opinion of one move. Its scores are those of the player who made the move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Remark {
    /// The move that was played.
    pub turn: Turn,
    /// The score before it, with best play.
    pub before: Score,
    /// The score after it.
    pub after: Score,
    /// How bad it was, if it was bad.
    pub fault: Option<Fault>,
    /// The best play in its place. It is empty if the move was the engine's own choice.
    pub better: Vec<Turn>,
    /// For a fault, what the better line achieves, as in a [`Hint`](crate::Hint).
    pub purpose: Option<String>,
}

impl Remark {
    /// Judges `turn`, played in `game`, where `best` was the best line.
    pub(super) fn new(game: &GameState, turn: Turn, best: Line, after: Score) -> Self {
        let is_best = best.turns[0] == turn;
        let fault = Fault::losing(best.score.chances() - after.chances()).filter(|_| !is_best);
        Self {
            turn,
            before: best.score,
            after,
            fault,
            purpose: fault.map(|_| Purpose::new(game, &best).words()),
            better: if is_best { Vec::new() } else { best.turns },
        }
    }

    /// The [`Score::chances`] that the move lost, from 0 to 1.
    pub fn loss(&self) -> f64 {
        if self.better.is_empty() {
            return 0.0;
        }
        (self.before.chances() - self.after.chances()).max(0.0)
    }
}
