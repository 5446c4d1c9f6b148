//! Where a pair of games starts.

use damson_core::GameState;

/// What the two games of a pair share.
#[derive(Clone, Debug)]
pub struct Opening {
    /// The game when the players take over.
    pub state: GameState,
    /// The first player's seed. The other has its inverse.
    pub seed: u64,
}

impl Opening {
    /// The games of `states` in turn, over and over, each time with a new seed.
    pub fn cycle(states: Vec<GameState>, seed: u64) -> impl Iterator<Item = Self> {
        let mut random = fastrand::Rng::with_seed(seed);
        states.into_iter().cycle().map(move |state| Self {
            state,
            seed: random.u64(..),
        })
    }
}
