//! The work that another engine can do in place of Damson's own.

use crate::analysis::AnalysisSettings;
use crate::engine_name::EngineName;
use crate::seating::Seating;
use crate::task::{EngineGoal, EngineTask};
use damson_core::GameState;
use std::time::Duration;

impl EngineGoal {
    /// The other engine whose work it is, if any. Hints, reviews, exercises and offers of a draw
    /// need more than a move and a score, so they are always Damson's.
    pub fn delegate(self, seating: Seating, analysis: AnalysisSettings) -> Option<EngineName> {
        match self {
            Self::Move(..) => seating.engine,
            _ if self.is_analysis() => analysis.engine,
            _ => None,
        }
    }

    /// Whether it is to find the score or the best lines of the position on the board.
    pub fn is_analysis(self) -> bool {
        matches!(self, Self::Analyse(_) | Self::Evaluate(_))
    }
}

impl EngineTask {
    /// The time for a score that is wanted at once.
    pub const EVALUATION_TIME: Duration = Duration::from_millis(300);
    /// The moves that a clock for the whole game is spread over.
    const HORIZON: u32 = 25;

    /// What it is for.
    pub fn goal(&self) -> EngineGoal {
        self.goal
    }

    /// The game to search.
    pub fn game(&self) -> &GameState {
        &self.game
    }

    /// The time that the mover's clock can spare for this move, which is endless with no clock.
    pub fn affordable_time(&self) -> Duration {
        self.budget
            .map_or(Duration::MAX, |budget| match budget.moves {
                Some(moves) => budget.spare / moves,
                None => (budget.spare / Self::HORIZON + budget.increment).min(budget.spare / 2),
            })
    }
}
