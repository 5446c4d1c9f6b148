//! Hints.

use crate::{checkers, play};
use damson_core::GameState;
use damson_engine::{Control, Engine};

fn hint(game: &GameState) -> String {
    let hint = Engine::new(1, 1).hint(game, &Control::default()).unwrap();
    let turn = game
        .profile()
        .write_turn(&hint.turn, game.profile().notation);
    format!("{turn} {}", hint.purpose.words(game.profile()))
}

#[test]
fn a_hint_says_what_a_capture_or_a_shot_achieves() {
    let cases = [
        ("W:WK29:BK25", "29x22 wins the game"),
        (
            "B:W13,21,22,24,27,28,31,32:B2,3,4,5,6,8,12,14",
            "14-17 wins three men and loses only two",
        ),
        ("B:W15,29,30,31,32:B1,2,3,11", "11x18 wins a man"),
        ("B:W15,26,25,22,31:B1,2,3,11", "11x18 swaps a man for a man"),
    ];
    assert_hints(&cases);
}

#[test]
fn a_hint_says_what_a_quiet_move_achieves() {
    let cases = [
        ("B:WK4:B28", "28-32 makes a king"),
        ("B:W13,32:B5,26", "26-31 leads to a sure win in 4 moves"),
        (
            "B:W18,27,23,32,31:B14,1,2,3,4",
            "14-17 saves a man from being taken",
        ),
    ];
    assert_hints(&cases);
}

/// Each case is an english position and the words of its hint.
fn assert_hints(cases: &[(&str, &str)]) {
    for (position, words) in cases {
        assert_eq!(hint(&checkers("english", Some(position))), *words);
    }
}

#[test]
fn taking_a_man_back_is_no_win_of_a_man() {
    let mut game = checkers("english", None);
    play(&mut game, "11-15 22-18 15x22");
    assert_eq!(hint(&game), "25x18 swaps a man for a man");
}
