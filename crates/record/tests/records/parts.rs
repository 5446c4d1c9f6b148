//! A fault costs only the faulty part.

use crate::support::{entries, moves_of, record, warned};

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
        "[GameType \"31\"]",
    ] {
        let [entry] = entries(format!("{tag} 1. 32-28 *")).try_into().unwrap();
        assert!(entry.playable().is_none(), "{tag}");
    }
}

#[test]
fn a_broken_tag_spares_the_moves() {
    assert_left("[Site \"oops\n1. 32-28 *", "1. 32-28 *", "2-0");
}

#[test]
fn a_variation_that_is_nested_too_deep_spares_the_main_line() {
    let nested = format!("32-28 {}{} 19-23", "(32-28 ".repeat(120), ")".repeat(120));
    assert_eq!(entries(nested)[0].playable().unwrap().line.plies.len(), 2);
}

#[test]
fn a_variation_beside_its_place_is_moved_there() {
    for (misplaced, right) in [
        (
            "1. 33-29 (1... 17-21) 19-23",
            "1. 33-29 19-23 (1... 17-21) *",
        ),
        (
            "1. 33-29 19-23 (1. 32-28) 2. 35-30",
            "1. 33-29 (1. 32-28) 19-23 2. 35-30 *",
        ),
        (
            "1. 33-29 19-23 (2. 32-28) 2. 35-30",
            "1. 33-29 19-23 2. 35-30 (2. 32-28) *",
        ),
        ("1. 33-29 (17-21)", "1. 33-29 (1. 33-29 17-21) *"),
    ] {
        assert_eq!(moves_of(&warned(misplaced, "was moved")), right);
    }
}

#[test]
fn a_result_that_contradicts_the_board_gets_a_warning() {
    let game = |result| format!("[GameType \"20\"][FEN \"W:W28:B23\"] 1. 28x19 {result}");
    for wrong in ["0-2", "1-1"] {
        let kept = warned(
            &game(wrong),
            "contradicts the board (White wins: Black has no pieces",
        );
        assert_eq!(kept.tags.get("Result"), Some(wrong));
    }
    let played_on = format!(
        "[GameType \"21\"][FEN \"B:WK32:BK1\"] {} 1-0",
        "1-6 32-27 6-1 27-32 ".repeat(3)
    );
    for sound in [game("2-0"), game("*"), played_on] {
        assert!(entries(&sound)[0].warnings.is_empty());
        record(sound);
    }
}

#[test]
fn a_game_without_one_sound_move_reads_back_the_same() {
    let entry = entries("[GameType \"20\"] 7. 32-22").remove(0);
    let sound = entry.playable().unwrap();
    assert_eq!(&record(sound.to_string()), sound);
}
