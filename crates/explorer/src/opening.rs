//! What was played in one position.

use crate::format::decode_path;
use crate::volume::Finds;
use crate::{Hit, Results};
use damson_core::{GameState, Path, Piece, Square, Turn};
use std::cmp::Reverse;
use std::collections::HashMap;

/// The games that reach a position. Each counts once, with the move that it first made there. Where
/// variations count, it also counts once for each other move that they make there.
#[derive(Clone, Debug, Default)]
pub struct Opening {
    /// All of them, including those that end there.
    pub results: Results,
    /// The moves that they go on with, the commonest first, and equals by their squares.
    pub continuations: Vec<Continuation>,
    /// The games, in the order of the documents.
    pub hits: Vec<Hit>,
    /// How many of them have no move from the position.
    pub ended: usize,
}

/// One move, and the games that it was played in.
#[derive(Clone, Debug)]
pub struct Continuation {
    /// Its full path.
    pub path: Path,
    /// Whether it takes anything off the board.
    pub captures: bool,
    /// It as it may be typed.
    pub text: String,
    /// How those games ended.
    pub results: Results,
}

impl Opening {
    /// What `finds`, which are all of the position of `game`, add up to.
    pub(crate) fn new(game: &GameState, finds: Finds) -> Self {
        let mut by_move: HashMap<Path, Continuation> = HashMap::new();
        for (next, results) in finds.moves {
            if let Some(played) = Continuation::new(game, &next) {
                by_move.entry(played.path.clone()).or_insert(played).results += results;
            }
        }
        let mut continuations = Vec::from_iter(by_move.into_values());
        continuations.sort_by_cached_key(|it| (Reverse(it.results.games()), it.path.clone()));
        Self {
            results: finds.results,
            continuations,
            ended: finds.hits.len() - finds.onward,
            hits: finds.hits,
        }
    }
}

impl Continuation {
    /// The move of a posting, with no games yet. A capture that can go several ways to the same
    /// effect gets the same path whichever was written.
    fn new(game: &GameState, next: &[u8]) -> Option<Self> {
        let profile = game.profile();
        let written = decode_path(next, profile.size)?;
        let played = game.resolve(&written, profile.notation).ok()?;
        let mut alike = game.fits(&Path::between(written.start(), written.end()));
        alike.retain(|turn| effect(turn) == effect(&played));
        let turn = alike.first().unwrap_or(&played);
        Some(Self {
            path: turn.path.clone(),
            captures: turn.captures(),
            text: profile.write_turn(turn, profile.notation),
            results: Results::default(),
        })
    }
}

/// What tells `turn` from another with the same ends: what it takes, and what its piece becomes.
fn effect(turn: &Turn) -> (Vec<Square>, Option<Piece>) {
    let mut taken = Vec::from_iter(turn.removed().map(|(square, _)| square));
    taken.sort();
    (taken, turn.hops.last().map(|hop| hop.piece))
}
