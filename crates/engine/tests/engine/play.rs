//! Whole games.

use crate::{checkers, every_game};
use damson_core::{GameState, Outcome};
use damson_engine::{Control, Decision, Level, Opponent};

/// Plays `game` to its end, between the first mover's and the second mover's `levels`.
pub(crate) fn finish(game: &mut GameState, levels: [u8; 2], seed: Option<u64>) -> Outcome {
    let mut players = levels.map(|level| Opponent::new(Level::new(level).unwrap(), seed));
    loop {
        if let Some(outcome) = game.outcome() {
            return outcome;
        }
        let player = &mut players[game.side_to_move().index()];
        match player.decide(game, &Control::default()).unwrap() {
            Decision::Play(turn) => assert_eq!(game.play(&turn.path), Ok(turn)),
            Decision::Claim(draw) => return game.claim().filter(|due| *due == draw).unwrap(),
        }
        assert!(game.plies() < 5_000, "{game:?}");
    }
}

#[test]
fn two_computers_finish_every_game() {
    for (seed, game) in every_game().into_iter().enumerate() {
        for levels in [[1, 1], [2, 3], [6, 4]] {
            finish(&mut game.clone(), levels, Some(seed as u64));
        }
    }
}

#[test]
fn a_seed_repeats_a_game_and_without_one_games_vary() {
    let end = |seed| {
        let mut game = checkers("english", None);
        finish(&mut game, [4, 7], seed);
        (game.plies(), game.key())
    };
    assert_eq!(end(Some(1)), end(Some(1)));
    assert_ne!(end(Some(1)), end(Some(2)));
    assert!((0..5).any(|_| end(None) != end(None)));
}
