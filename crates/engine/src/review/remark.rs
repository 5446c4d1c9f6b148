//! The engine's opinion of one move.

use crate::hint::Explainer;
use crate::{Hint, Purpose, Score};
use damson_core::Turn;
use damson_text::Worded;

/// How bad a move was, by the [`Score::chances`] that it lost. It displays as a noun: "mistake".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Worded)]
#[worded("fault")]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Fault {
    /// It lost at least 0.09.
    Inaccuracy,
    /// It lost at least 0.15, or else a piece at once, when one side had more pieces already.
    Mistake,
    /// It lost at least 0.22, as giving a piece away in a level game does.
    Blunder,
}

impl Fault {
    /// All of them, the least first.
    pub const ALL: [Self; 3] = [Self::Inaccuracy, Self::Mistake, Self::Blunder];

    /// The chances from which a loss is such a fault.
    pub fn least_loss(self) -> f64 {
        match self {
            Self::Inaccuracy => 0.09,
            Self::Mistake => 0.15,
            Self::Blunder => 0.22,
        }
    }

    pub(super) fn losing(chances: f64) -> Option<Self> {
        let mut faults = Self::ALL.into_iter();
        faults.rfind(|fault| chances >= fault.least_loss())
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
    /// Whether it was a capture that left no choice.
    pub is_forced: bool,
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

impl Remark {
    /// A move that loses no more points than this is as good as the best.
    const NEGLIGIBLE: i32 = 5;
    /// The fewest points that losing a piece costs. A network often values one below its usual worth.
    const CHEAPEST_PIECE: i32 = Score::PIECE / 2;
    /// With no more chances than this, a player has as good as lost.
    const HOPELESS: f64 = 0.1;

    /// Whether it loses enough to be worth [`Remark::assess`].
    pub(super) fn may_be_fault(&self) -> bool {
        Fault::losing(self.loss()).is_some() || self.may_cost_piece()
    }

    fn may_cost_piece(&self) -> bool {
        !self.better.is_empty() && points_lost(self.before, self.after) >= Self::CHEAPEST_PIECE
    }

    /// Finds its fault, if any, from the `better` line and that of the best `reply`.
    pub(super) fn assess(&mut self, better: &Explainer, reply: Option<&Explainer>) {
        let punishment = reply.and_then(|reply| Some(reply.hint(reply.winnings()?)));
        let is_plain = better.snatches_piece() || reply.is_some_and(Explainer::snatches_piece);
        let costs_piece = self.may_cost_piece() && is_plain && better.has_unequal_forces();
        self.fault = Fault::losing(self.loss()).max(costs_piece.then_some(Fault::Mistake));
        if self.fault.is_some() {
            self.better = better.turns().to_vec();
            self.purpose = Some(better.purpose());
            self.punishment = punishment;
        }
    }

    /// From 1 for a move that loses nothing to 0 for a blunder. A move has none if it was forced, or
    /// if the game was decided both before and after it.
    pub(super) fn credit(&self) -> Option<f64> {
        let is_open =
            self.before.chances() > Self::HOPELESS && (-self.after).chances() > Self::HOPELESS;
        let credit = 1.0 - self.loss() / Fault::Blunder.least_loss();
        (is_open && !self.is_forced).then_some(credit.max(0.0))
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
