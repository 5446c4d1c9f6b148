//! The games to play.

use crate::{Game, Opening};
use damson_core::Side;

/// One game to play.
#[derive(Clone, Debug)]
pub struct Fixture {
    /// From 1. Rounds 1 and 2 are a pair, and so on.
    pub round: u32,
    /// At first, the opening.
    pub game: Game,
    /// That of its [`Opening`].
    pub seed: u64,
}

impl Fixture {
    /// The index of the player who has `side`.
    pub fn player(&self, side: Side) -> usize {
        side.index() ^ usize::from(self.round.is_multiple_of(2))
    }

    /// The seed of the player who has `side`.
    pub(crate) fn seed_of(&self, side: Side) -> u64 {
        [self.seed, !self.seed][self.player(side)]
    }
}

/// Gives each opening twice, with the colours exchanged.
pub struct Schedule(pub(crate) Box<dyn Iterator<Item = Fixture> + Send>);

impl Schedule {
    /// So many `games`, or fewer if the `openings` run out.
    pub fn new(openings: impl Iterator<Item = Opening> + Send + 'static, games: u32) -> Self {
        let twice = openings.flat_map(|opening| [opening.clone(), opening]);
        let fixture = |(round, Opening { state, seed })| Fixture {
            round,
            game: Game::new(state),
            seed,
        };
        Self(Box::new((1..=games).zip(twice).map(fixture)))
    }
}
