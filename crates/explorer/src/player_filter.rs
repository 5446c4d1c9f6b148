//! Picks games by who played them.

use crate::words::Words;
use damson_core::Side;

/// The players that a game must have. The default takes every game.
#[derive(Clone, Debug, Default)]
pub struct PlayerFilter {
    /// For each player, the words that their name must have.
    wanted: Vec<Words>,
    side: Option<Side>,
}

impl PlayerFilter {
    /// Takes a game if, for each of `names`, one player's name has all its words, whatever their
    /// case and accents. The first of `names` must have played `side`, if that is given.
    pub fn new(names: &[String], side: Option<Side>) -> Self {
        let wanted = names.iter().map(|name| Words::of(name)).collect();
        Self { wanted, side }
    }

    /// Whether it takes every game.
    pub fn is_empty(&self) -> bool {
        self.wanted.is_empty()
    }

    /// Whether it takes a game of these `players`, the first mover first, whose names must be
    /// [`searchable`](damson_record::searchable).
    pub fn accepts(&self, players: [Option<&str>; 2]) -> bool {
        let is_found = |(place, words): (usize, &Words)| {
            let may_be = |side: &Side| place > 0 || self.side.is_none_or(|it| it == *side);
            let sides = Side::BOTH.into_iter().filter(may_be);
            let mut names = sides.filter_map(|side| players[side.index()]);
            names.any(|name| words.are_in(name))
        };
        self.wanted.iter().enumerate().all(is_found)
    }
}
