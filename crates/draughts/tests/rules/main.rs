//! The rules of draughts, through the crate's public face.

mod captures;
mod draws;
mod fen;
mod history;
mod house;
mod naive;
mod notation;
mod perft;
mod properties;
mod refusals;
mod variants;

use damson_core::{Family, GameState, Request};
use damson_draughts::Checkers;

fn game(rules: &str, fen: &str) -> GameState {
    let fen = Some(fen).filter(|fen| *fen != "start");
    Checkers
        .open(&Request::new(Some(rules), None, fen))
        .unwrap()
}

/// The legal moves, sorted and joined by spaces.
fn moves(game: &GameState) -> String {
    let (profile, turns) = (game.profile(), game.legal_turns());
    let write = |turn| profile.write_turn(turn, profile.notation);
    let mut moves: Vec<String> = turns.iter().map(write).collect();
    moves.sort();
    moves.join(" ")
}

fn play(game: &mut GameState, typed: &str) {
    let (path, _) = game.profile().read_path(typed).unwrap();
    game.play(&path).unwrap();
}

fn refusal(game: &GameState, typed: &str) -> String {
    let (path, notation) = game.profile().read_path(typed).unwrap();
    game.resolve(&path, notation).unwrap_err().to_string()
}

/// The rows of a table whose cells are parted by `|`.
fn rows<const N: usize>(table: &str) -> impl Iterator<Item = [&str; N]> {
    let cells = table
        .trim()
        .lines()
        .map(|row| row.split('|').map(str::trim));
    cells.map(|row| row.collect::<Vec<_>>().try_into().unwrap())
}

fn rules_of_any_board() -> impl Iterator<Item = &'static damson_draughts::Rules> {
    damson_draughts::Rules::ALL
        .iter()
        .filter(|rules| !rules.has_one_size())
}
