//! A finished game of a match.

use crate::Fixture;
use damson_core::Outcome;
use std::hash::{DefaultHasher, Hash, Hasher};

/// A finished game.
#[derive(Debug)]
pub struct Played {
    /// With its game played on to the end.
    pub fixture: Fixture,
    /// How it ended.
    pub outcome: Outcome,
    /// Whether the loser failed to play on.
    pub is_forfeit: bool,
}

/// All that the statistics need of a game.
#[derive(Clone, Copy, Debug)]
pub struct GameResult {
    /// That of its [`Fixture`].
    pub round: u32,
    /// The index of the player who won.
    pub winner: Option<usize>,
    /// The same for games in which the same players made the same moves from the same position.
    pub identity: u64,
}

impl Played {
    /// It in brief.
    pub fn result(&self) -> GameResult {
        let Fixture { round, game, .. } = &self.fixture;
        let (mut start, mut hasher) = (game.state.clone(), DefaultHasher::new());
        start.rewind(game.opening_plies());
        (start.key(), self.fixture.player(start.side_to_move())).hash(&mut hasher);
        let chosen = &game.turns[game.opening_plies()..];
        chosen.iter().for_each(|turn| turn.path.hash(&mut hasher));
        GameResult {
            round: *round,
            winner: self.outcome.winner.map(|side| self.fixture.player(side)),
            identity: hasher.finish(),
        }
    }
}

impl GameResult {
    /// The same game, with the players' indices exchanged.
    #[must_use]
    pub fn exchanged(self) -> Self {
        let winner = self.winner.map(|winner| 1 - winner);
        Self { winner, ..self }
    }

    /// The first player's half points: 0, 1 or 2.
    pub(crate) fn half_points(self) -> usize {
        self.winner.map_or(1, |winner| 2 * (1 - winner))
    }
}
