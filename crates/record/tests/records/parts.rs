//! A fault costs only the faulty part.

use crate::support::{entries, moves_of};

/// Asserts that the one game of `text` has a fault, and that `sound` is left of it.
#[track_caller]
fn assert_left(text: &str, sound: &str, result: &str) {
    let [entry] = entries(format!("[Result \"2-0\"][GameType \"20\"] {text}"))
        .try_into()
        .unwrap();
    assert_eq!(entry.faults().len(), 1, "{:?}", entry.faults());
    let playable = entry.playable().unwrap();
    assert_eq!(
        (&*moves_of(playable), playable.tags.get("Result")),
        (sound, Some(result))
    );
    let is_whole = entry.record.unwrap_err().has_whole_main_line;
    assert_eq!(is_whole, result != "*");
}

#[test]
fn a_main_line_stops_before_its_fault_and_claims_no_result() {
    let sound = "1. 32-28 {a} (1. 33-28) 19-23 *";
    for rest in [
        "2. 28-22 14-19",
        "2. 28x91",
        ") 2. 28x19",
        "{ 2. 28x19",
        "(1... 18-23 2. 28x19",
    ] {
        assert_left(&sound.replace('*', rest), sound, "*");
    }
    assert_left("1. 32-28 1g-23 2. 28x19", "1. 32-28 {1g-23} *", "*");
    assert_left("1. 32-22", "*", "*");
}

#[test]
fn a_bad_variation_keeps_its_text_and_spares_the_main_line() {
    for (variation, left) in [
        (
            "(1. 33-28 1-7 {a} 2. 39-33!)",
            "(1. 33-28 {1-7 a 2. 39-33!})",
        ),
        ("(1. 33-30 {a} 18-23)", "{(1. 33-30 a 18-23)}"),
        ("(1. 33-28 1g-23 2. 39-33)", "(1. 33-28 {1g-23} {2. 39-33})"),
    ] {
        let game = |variation| format!("1. 32-28 {variation} 19-23 *");
        assert_left(&game(variation), &game(left), "2-0");
    }
}

#[test]
fn nothing_is_left_of_a_game_whose_start_is_unknown() {
    for tag in [
        "[FEN \"W:W99:B1\"]",
        "[FEN \"W:W32:B1\n",
        "[GameType \"40\"]",
    ] {
        let [entry] = entries(format!("{tag} 1. 32-28 *")).try_into().unwrap();
        assert!(entry.playable().is_none(), "{tag}");
    }
}
