//! How far the user has come against the computer.

use crate::listed::Listed;
use crate::row::Tone;
use std::collections::BTreeSet;

/// The user's finished games against the computer under one rule set, on any board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ladder {
    /// The levels that they have beaten in a whole game from the usual start, the lowest first.
    pub beaten: Vec<u8>,
    /// The level above the highest of those, if there is one. It is 1 at first.
    pub next: u8,
    /// The games that they won, from any start.
    pub wins: usize,
    /// Those that were drawn.
    pub draws: usize,
    /// Those that they lost.
    pub losses: usize,
}

impl Ladder {
    const TOP: u8 = 10;

    /// That of the `games` of the kind called `game`, such as Checkers, whose rules are called `rules`.
    pub fn of(games: &[Listed], game: &str, rules: &str) -> Self {
        let is_alike = |it: &&Listed| it.game.eq_ignore_ascii_case(game) && it.rules == rules;
        let alike = games.iter().filter(is_alike);
        let played = Vec::from_iter(alike.filter_map(|it| Some((it.challenge?, it.tone()))));
        let ending_in = |tone| played.iter().filter(move |(_, ending)| *ending == tone);
        let beaten = BTreeSet::from_iter(ending_in(Tone::Won).filter_map(|(it, _)| it.rung));
        Self {
            next: beaten.last().map_or(1, |best| (best + 1).min(Self::TOP)),
            beaten: beaten.into_iter().collect(),
            wins: ending_in(Tone::Won).count(),
            draws: ending_in(Tone::Drawn).count(),
            losses: ending_in(Tone::Lost).count(),
        }
    }
}
