//! The engine's opinion of one move.

use crate::hint::Explainer;
use crate::{Hint, Line, Purpose, Score};
use damson_core::{GameState, Turn};
use damson_text::Worded;

/// How bad a move was, by the [`Score::chances`] that it lost. It displays as a noun: "mistake".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Worded)]
#[worded("fault")]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Fault {
    /// It lost at least 0.09.
    Inaccuracy,
    /// It lost at least 0.15, or else a piece, even in a game that was as good as decided.
    Mistake,
    /// It lost at least 0.22, as giving a piece away in a level game does.
    Blunder,
}

impl Fault {
    const LEAST_LOSSES: [(Self, f64); 3] = [
        (Self::Blunder, 0.22),
        (Self::Mistake, 0.15),
        (Self::Inaccuracy, 0.09),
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

    /// Its name in records and for programs.
    pub fn name(self) -> &'static str {
        match self {
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }
}

/// The engine's opinion of one move. Its scores are those of the player who made the move.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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
    /// For a fault, what the better line achieves, as in a [`Hint`].
    pub purpose: Option<Purpose>,
    /// For a fault that loses pieces or the game, the reply that punishes it.
    pub punishment: Option<Hint>,
}

/// What follows a move.
pub(super) struct Sequel {
    /// For the player who made it.
    pub(super) score: Score,
    /// The best reply, if that wins something.
    pub(super) punishment: Option<Hint>,
}

impl Remark {
    /// A move that loses no more points than this is as good as the best.
    const NEGLIGIBLE: i32 = 5;
    /// The fewest points that losing a piece costs. A network often values one below its usual worth.
    const CHEAPEST_PIECE: i32 = Score::PIECE / 2;

    /// Judges `turn`, played in `game`, where `best` was the best line.
    pub(super) fn new(game: &GameState, turn: Turn, best: Line, sequel: Sequel) -> Self {
        let (is_best, explainer) = (best.turns[0] == turn, Explainer::new(game, &best));
        let costs_piece = points_lost(best.score, sequel.score) >= Self::CHEAPEST_PIECE
            && (sequel.punishment.is_some() || explainer.winnings().is_some());
        let by_chances = Fault::losing(best.score.chances() - sequel.score.chances());
        let worst = by_chances.max(costs_piece.then_some(Fault::Mistake));
        let fault = if is_best { None } else { worst };
        Self {
            turn,
            before: best.score,
            after: sequel.score,
            fault,
            punishment: fault.and(sequel.punishment),
            purpose: fault.map(|_| explainer.purpose()),
            better: if is_best { Vec::new() } else { best.turns },
        }
    }

    /// Whether the move was the engine's own choice, or lost next to nothing against it.
    pub fn is_as_good_as_best(&self) -> bool {
        let is_close = points_lost(self.before, self.after) <= Self::NEGLIGIBLE;
        self.fault.is_none() && (self.better.is_empty() || is_close)
    }

    /// The [`Score::chances`] that the move lost, from 0 to 1.
    pub fn loss(&self) -> f64 {
        if self.better.is_empty() {
            return 0.0;
        }
        (self.before.chances() - self.after.chances()).max(0.0)
    }
}

/// Where a forced win comes into it, the hundredths of the game that are lost stand in for points.
fn points_lost(before: Score, after: Score) -> i32 {
    match (before, after) {
        (Score::Points(before), Score::Points(after)) => before - after,
        _ => ((before.chances() - after.chances()) * f64::from(Score::PIECE)).ceil() as i32,
    }
}
