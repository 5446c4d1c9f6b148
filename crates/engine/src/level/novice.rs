//! Models of people, to measure the low levels against.

use damson_core::{GameState, Turn};
use fastrand::Rng;

/// A player who takes the longest capture, and otherwise moves at random. A capture's length is the
/// other side's pieces that it removes, less the player's own, so in Fission it makes no blast
/// that it loses by.
#[derive(Clone, Debug)]
pub struct Novice {
    /// The moves in a hundred on which it looks for a move that hangs no piece.
    care: u8,
    random: Rng,
}

impl Novice {
    /// The care of a child, who never looks at the reply.
    pub const CHILD: u8 = 0;
    /// The care of a learner, who avoids hanging a piece four times in five.
    pub const LEARNER: u8 = 80;
    /// The care of a player who hangs no piece if that can be helped.
    pub const WARY: u8 = 100;

    /// A player who looks at the reply on `care` moves in a hundred.
    pub fn new(care: u8, seed: u64) -> Self {
        let random = Rng::with_seed(seed);
        Self { care, random }
    }

    /// Its move, unless `game` has none.
    pub fn choose(&mut self, game: &GameState) -> Option<Turn> {
        let mut turns = game.legal_turns();
        let longest = turns.iter().map(Self::length).max()?;
        turns.retain(|turn| Self::length(turn) == longest);
        self.random.shuffle(&mut turns);
        let is_careful = self.random.u8(..100) < self.care;
        let safe = turns
            .iter()
            .find(|it| is_careful && Self::is_safe(game, it));
        safe.or(turns.first()).cloned()
    }

    /// The length of `turn` as a capture: 0 or less if it gains nothing.
    pub fn length(turn: &Turn) -> i32 {
        let sides = turn.removed().map(|(_, piece)| piece.side);
        sides
            .map(|side| if side == turn.side { -1 } else { 1 })
            .sum()
    }

    fn is_safe(game: &GameState, turn: &Turn) -> bool {
        let mut after = game.clone();
        let is_played = after.play(&turn.path).is_ok();
        is_played && after.legal_turns().iter().all(|it| Self::length(it) <= 0)
    }
}
