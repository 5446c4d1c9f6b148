//! What a position is worth.

use crate::examiner::Examiner;
use crate::material::Material;
use damson_core::{GameState, Side, Turn};
use damson_engine::Score;

/// What the engine or the tables say of a position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Appraisal {
    /// The side to move.
    pub mover: Side,
    /// Its score.
    pub score: Score,
    /// The best play, which is none if the game is over.
    pub turns: Vec<Turn>,
    /// Whether the tables or the game's end settle the score, so that 0 is a certain draw.
    pub is_exact: bool,
}

impl Appraisal {
    /// That of `game`, if it is over.
    pub fn of_end(game: &GameState) -> Option<Self> {
        let mover = game.side_to_move();
        Some(Self {
            mover,
            score: Score::of_end(&game.outcome()?, mover),
            turns: Vec::new(),
            is_exact: true,
        })
    }

    /// The score as `side` has it.
    pub fn score_of(&self, side: Side) -> Score {
        self.score.seen_by(side, self.mover)
    }

    /// Whether `side` has a forced win, or a lead that should win.
    pub fn is_won_by(&self, side: Side) -> bool {
        self.score_of(side).chances() >= Score::Points(Examiner::WINNING).chances()
    }

    /// Whether `side` is winning in `game`, whose appraisal this is, with more material than it
    /// started with, even after the captures that come next.
    pub fn has_gained(&self, game: &GameState, side: Side) -> bool {
        let (mut now, mut start) = (Material::of_side(game, side), game.clone());
        start.rewind(0);
        let first_lead = Material::of_side(&start, side).lead();
        let mut exchange = self.turns.iter().take_while(|turn| turn.captures());
        self.is_won_by(side)
            && now.lead() > first_lead
            && exchange.all(|it| now.after(it) > first_lead)
    }
}
