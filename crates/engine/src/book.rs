//! The opening books.
//!
//! A line of a book is the moves from the start to a position, a colon, and the moves to choose from
//! there: `11-15 23-19: 8-11 9-14`.

use damson_core::{Family, GameState, Path, Profile, Request, Turn};
use damson_draughts::Checkers;
use std::collections::HashMap;

/// Gives the moves of the built-in books, each of which it reads when it is first needed.
#[derive(Default)]
pub struct Book {
    /// The game that `moves` are for.
    profile: Option<Profile>,
    moves: HashMap<u64, Vec<Path>>,
}

impl Book {
    /// The rule sets that have a book, on their usual boards, and its text.
    pub const SHIPPED: [(&str, &str); 4] = [
        ("casual", include_str!("../books/casual.txt")),
        ("english", include_str!("../books/english.txt")),
        ("international", include_str!("../books/international.txt")),
        ("russian", include_str!("../books/russian.txt")),
    ];

    /// The book's moves in the position of `game`, however that came about.
    pub fn moves(&mut self, game: &GameState) -> Vec<Turn> {
        let profile = game.profile();
        if self.profile.as_ref() != Some(profile) {
            self.moves = Self::read(profile).unwrap_or_default();
            self.profile = Some(profile.clone());
        }
        let paths = self.moves.get(&game.key()).into_iter().flatten();
        let turns = paths.filter_map(|path| game.resolve(path, profile.notation).ok());
        turns.collect()
    }

    /// The one of them that `seed` picks.
    pub fn choose(&mut self, game: &GameState, seed: u64) -> Option<Turn> {
        fastrand::Rng::with_seed(seed).choice(self.moves(game))
    }

    fn read(profile: &Profile) -> Option<HashMap<u64, Vec<Path>>> {
        let (rules, text) = Self::SHIPPED.iter().find(|it| it.0 == profile.rules)?;
        let start = Checkers.open(&Request::new(Some(rules), None, None)).ok();
        let start = start.filter(|it| it.profile() == profile)?;
        text.lines().map(|line| Self::entry(line, &start)).collect()
    }

    fn entry(line: &str, start: &GameState) -> Option<(u64, Vec<Path>)> {
        let path = |word| Some(start.profile().read_path(word).ok()?.0);
        let mut game = start.clone();
        let (route, choices) = line.split_once(':')?;
        for word in route.split_whitespace() {
            game.play(&path(word)?).ok()?;
        }
        let choices = choices.split_whitespace().map(path);
        Some((game.key(), choices.collect::<Option<_>>()?))
    }
}
