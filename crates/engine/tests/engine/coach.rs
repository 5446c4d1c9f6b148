//! Hints and reviews.

use crate::{checkers, fission, play};
use damson_core::{GameState, Side};
use damson_engine::{Control, Engine, Fault, Limits, Review, Score};

fn hint(game: &GameState) -> String {
    let hint = Engine::new(1, 1).hint(game, &Control::default()).unwrap();
    let turn = game
        .profile()
        .write_turn(&hint.turn, game.profile().notation);
    format!("{turn} {}", hint.purpose.words(game.profile()))
}

fn review(game: &GameState) -> Review {
    let limits = Limits::default().nodes(20_000);
    Engine::new(1, 1).review(game, limits, &Control::default(), &mut |_| {})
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
fn a_review_marks_a_blunder_with_the_better_line() {
    let mut game = checkers("english", None);
    play(&mut game, "11-15 23-19 15-18 22x15 9-14");
    let review = review(&game);
    let faults: Vec<_> = review.remarks.iter().map(|remark| remark.fault).collect();
    assert_eq!(faults[..4], [None, None, Some(Fault::Blunder), None]);
    let blunder = &review.remarks[2];
    assert!(blunder.better[0] != blunder.turn && blunder.purpose.is_some());
    let [red, white] = Side::BOTH.map(|side| review.summary(side));
    assert_eq!((red.moves, red.blunders, red.worst), (3, 1, Some(2)));
    assert_eq!((white.moves, white.blunders, white.worst), (2, 0, None));
}

#[test]
fn a_review_scores_the_last_move_by_the_result() {
    let mut game = checkers("casual", Some("W:WK29:BK25"));
    play(&mut game, "29x22");
    assert_eq!(review(&game).remarks[0].after, Score::WinsIn(0));
    assert_eq!(review(&fission(4, 4)).remarks, []);
}

#[test]
fn a_stopped_review_keeps_what_it_has_finished() {
    let mut game = checkers("english", None);
    play(&mut game, "11-15 23-19 8-11 22-17");
    let (limits, control) = (Limits::default().depth(4), Control::default());
    let review = Engine::new(1, 1).review(&game, limits, &control, &mut |_| control.stop());
    assert_eq!(review.remarks.len(), 1);
}

#[test]
fn a_review_marks_a_man_given_away_in_a_game_that_is_already_lost() {
    let position = "B:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,13";
    let mut game = checkers("english", Some(position));
    play(&mut game, "13-17");
    let remark = &review(&game).remarks[0];
    assert!(remark.loss() < 0.05 && remark.punishment.is_some());
    assert_eq!(remark.fault, Some(Fault::Mistake), "{remark:?}");
}
