//! The score of rematches.

use damson_play::LiveGame;
use serde::Serialize;

/// The score of rematches, by side.
#[derive(Serialize, Clone)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Series {
    wins: [u32; 2],
    draws: u32,
}

impl Series {
    /// The running score, once any game has a result.
    pub fn of(game: &LiveGame) -> Option<Self> {
        let damson_play::Series { wins, draws } = game.score()?;
        Some(Self { wins, draws })
    }
}
