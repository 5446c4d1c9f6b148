//! The engine under rules with another aim, other lines, or house rules.

use crate::{checkers, play};
use damson_core::GameState;
use damson_engine::{Control, Engine, Fault, Limits, Score};

fn hint(rules: &str, position: &str) -> String {
    let game = checkers(rules, Some(position));
    let hint = Engine::new(1, 1).hint(&game, &Control::default()).unwrap();
    let profile = game.profile();
    format!(
        "{} {}",
        profile.write_turn(&hint.turn, profile.notation),
        hint.purpose.words(profile)
    )
}

#[test]
fn a_hint_has_words_that_fit_the_aim() {
    let given = "28-22 gives everything away, to win in 1 move";
    assert_eq!(hint("antidraughts", "W:W28:B17"), given);
    let forced = hint("antidraughts", "W:W28,46-50,41-45:B23,1-5");
    assert_eq!(forced, "28x19 has to capture a man");
    assert_eq!(
        hint("breakthrough", "W:W6,50:B40"),
        "6-1 crowns a man, and wins the game"
    );
    assert_eq!(hint("turkish", "W:WKh1:Bh7"), "h1xh8 wins the game");
}

#[test]
fn in_antidraughts_it_is_keeping_the_last_man_that_is_the_fault() {
    let review = |moves| {
        let mut game = checkers("antidraughts", Some("W:W28:B17,1,2,3,4,5"));
        play(&mut game, moves);
        let limits = Limits::default().nodes(20_000);
        let review = Engine::new(1, 1).review(&game, limits, &Control::default(), &mut |_, _| {});
        review.remarks[0].fault
    };
    assert_eq!(
        [review("28-22"), review("28-23")],
        [None, Some(Fault::Blunder)]
    );
}

fn search(engine: &mut Engine, game: &GameState) -> Score {
    let report = engine.search(game, Limits::default().depth(4), &Control::default());
    report.unwrap().score()
}

#[test]
fn the_table_tells_a_spent_frisian_king_from_a_fresh_one() {
    let mut engine = Engine::new(1, 1);
    let [fresh, spent] =
        ["", ":+0+341"].map(|count| checkers("frisian", Some(&format!("B:W6,K41:B1,2{count}"))));
    assert!(matches!(search(&mut engine, &fresh), Score::Points(_)));
    assert_eq!(search(&mut engine, &spent), Score::WinsIn(1));
    assert!(matches!(search(&mut engine, &fresh), Score::Points(_)));
}

#[test]
fn it_counts_on_a_sacrifice_only_where_the_capture_is_forced() {
    let shot = "B:W13,21,22,24,27,28,31,32:B2,3,4,5,6,8,12,14";
    assert!(
        hint("casual with forced-capture", shot).ends_with("wins three men and loses only two")
    );
    assert!(!hint("english without forced-capture", shot).starts_with("14-17"));
}
