//! The rules of Fission, through the crate's public face.

mod endings;
mod fates;
mod invented;
mod kinds;
mod naive;
mod perft;
mod properties;
mod text;

use damson_core::{Family, GameState, Request};
use damson_fission::Setups;

fn game(rules: &str, position: &str) -> GameState {
    let request = Request::new(Some(rules), None, Some(position));
    Setups::default().open(&request).unwrap()
}

fn after(mut game: GameState, typed: &str) -> GameState {
    let (path, _) = game.profile().read_path(typed).unwrap();
    game.play(&path).unwrap();
    game
}
