//! Tests of the engine through its public face.

mod book;
mod coach;
mod lengths;
mod levels;
mod opponent;
mod pressing;
mod proofs;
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

/// Plays `moves`, which are separated by spaces.
fn play(game: &mut GameState, moves: &str) {
    for text in moves.split_whitespace() {
        let (path, _) = game.profile().read_path(text).unwrap();
        game.play(&path).unwrap();
    }
}
