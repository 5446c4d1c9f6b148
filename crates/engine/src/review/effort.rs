//! How hard a review looks.

use crate::Limits;
use damson_core::Profile;
use serde::{Deserialize, Serialize};

/// How hard a review looks. It counts nodes alone, so a game's review is the same on any machine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ReviewEffort {
    /// A quarter of the usual.
    Quick,
    /// Some seconds for a game.
    #[default]
    Usual,
    /// Eight times the usual.
    Deep,
}

impl ReviewEffort {
    /// About the nodes that it spends for each move of a game between masters.
    pub fn mean_nodes(self) -> u64 {
        match self {
            Self::Quick => 50_000,
            Self::Usual => 200_000,
            Self::Deep => 1_600_000,
        }
    }
}

/// What a review may spend: a [`ReviewEffort`], or the same [`Limits`] for every position.
#[derive(Clone, Debug)]
pub struct Budget {
    /// The search that every position gets, and then those for a move that stays in doubt.
    pub(super) stages: Vec<Limits>,
    /// The nodes for each move of the game, past which no move gets a further search.
    pub(super) ceiling: u64,
}

impl Budget {
    /// The nodes of each stage, in hundredths of an effort's mean.
    const SHARES: [u64; 3] = [40, 130, 450];
    /// How many times the mean a game that is full of faults may take.
    const MOST_MEANS: u64 = 3;

    /// It for a game with this `profile`. Limits that someone has chosen stay as they are.
    pub(super) fn fitted_to(mut self, profile: &Profile) -> Self {
        if self.stages.len() > 1 {
            for stage in &mut self.stages {
                *stage = stage.fitted_to(profile);
            }
        }
        self
    }
}

impl From<ReviewEffort> for Budget {
    fn from(effort: ReviewEffort) -> Self {
        let mean = effort.mean_nodes();
        let stage = |share| Limits::default().nodes(mean * share / 100);
        Self {
            stages: Self::SHARES.map(stage).to_vec(),
            ceiling: Self::MOST_MEANS * mean,
        }
    }
}

impl From<Limits> for Budget {
    fn from(limits: Limits) -> Self {
        Self {
            stages: vec![limits],
            ceiling: u64::MAX,
        }
    }
}
