//! Every way for a game to end.

use crate::{after, game};
use damson_core::Side::{First, Second};

#[test]
fn the_stones_that_are_left_decide_in_order() {
    let cases = [
        ("R1B1/3B/4/4 r", Some(Second), "Red has no stones left"),
        ("R1B1/BR2/4/4 r", None, "The board is empty"),
        ("R1B1/4/4/R2B r", None, "Each player has one stone left"),
        ("R1B1/4/4/R3 r", Some(First), "Blue has no stones left"),
    ];
    for (position, winner, reason) in cases {
        let outcome = after(game("standard", position), "a4-b4")
            .outcome()
            .unwrap();
        assert_eq!(
            (outcome.winner, &*outcome.reason.to_string()),
            (winner, reason)
        );
    }
}

#[test]
fn a_blocked_player_loses_but_draws_under_the_original_rules() {
    for (rules, winner) in [("standard", Some(Second)), ("original", None)] {
        let outcome = game(rules, "RB2/BB2/4/4 r").outcome().unwrap();
        assert_eq!(
            (outcome.winner, &*outcome.reason.to_string()),
            (winner, "Red is blocked and has no move")
        );
    }
}

#[test]
fn a_third_repetition_may_be_claimed_but_ends_nothing() {
    let mut game = game("standard", "R4R/6/6/B4B r");
    for typed in ["a4-d1", "f1-c4", "d1-a4", "c4-f1"].iter().cycle().take(8) {
        assert_eq!(game.claim(), None);
        game = after(game, typed);
    }
    assert!(game.claim().is_some() && game.outcome().is_none());
}
