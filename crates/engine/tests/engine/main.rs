//! Tests of the engine through its public face.

mod book;
mod claims;
mod coach;
mod lengths;
mod levels;
mod opponent;
mod pressing;
mod proofs;
mod review;
mod search;
mod variants;

use damson_core::{Family, GameState, Request, Size};
use damson_draughts::Checkers;
use damson_engine::{Control, Engine, Limits, Report};
use damson_fission::Setups;

fn checkers(rules: &str, position: Option<&str>) -> GameState {
    let request = Request::new(Some(rules), None, position);
    Checkers.open(&request).unwrap()
}

fn fission(width: usize, height: usize) -> GameState {
    let request = Request::new(None, Some(Size::new(width, height)), None);
    Setups::default().open(&request).unwrap()
}

/// What a new engine finds.
fn search(game: &GameState, limits: Limits) -> Report {
    let report = Engine::new(1, 1).search(game, limits, &Control::default());
    report.unwrap()
}

/// Every rule set of Checkers on each board, and some boards of Fission.
fn every_game() -> Vec<GameState> {
    let mut games = vec![fission(4, 4), fission(6, 4), fission(8, 8), fission(12, 10)];
    for rules in Checkers.about().rule_sets {
        let on = |side| Request::new(Some(&rules.name), Some(Size::new(side, side)), None);
        let fits = |side: &usize| !rules.has_one_size || *side == rules.size.width;
        let sides = [8, 10, 12].into_iter().filter(fits);
        games.extend(sides.map(|side| Checkers.open(&on(side)).unwrap()));
    }
    games
}

/// `game` after up to `plies` moves, of which a third are random and the rest see little.
fn careless_game(mut game: GameState, seed: u64, plies: usize) -> GameState {
    let (mut random, mut engine) = (fastrand::Rng::with_seed(seed), Engine::new(1, 1));
    while game.plies() < plies && game.outcome().is_none() {
        let report = engine.search(&game, Limits::default().depth(1), &Control::default());
        let turn = match random.u8(..3) {
            0 => random.choice(game.legal_turns()).unwrap(),
            _ => report.unwrap().best().clone(),
        };
        game.play(&turn.path).unwrap();
    }
    game
}

/// Plays `moves`, which are separated by spaces.
fn play(game: &mut GameState, moves: &str) {
    for text in moves.split_whitespace() {
        let (path, _) = game.profile().read_path(text).unwrap();
        game.play(&path).unwrap();
    }
}
