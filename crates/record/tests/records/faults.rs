//! Bad games: each is named with its place, and hides no other.

use crate::support::{assert_fault, entries, faults, record};
use damson_draughts::Checkers;
use damson_record::Reader;
use std::io::{self, Read};

/// Asserts that `bad`, between two sound games, has one fault, which says `part`.
#[track_caller]
fn assert_alone(bad: &str, part: &str) {
    let good = "[Event \"good\"]\n1. 32-28 {fine} 19-23 *\n";
    let text = format!("{good}[Event \"bad\"]\n{bad}\n{good}");
    let sound = Vec::from_iter(entries(&text).iter().map(|entry| entry.record.is_ok()));
    assert_eq!(sound, [true, false, true]);
    assert_fault(text, part);
}

#[test]
fn an_illegal_move_is_named_with_its_line_game_and_rule() {
    assert_alone(
        "1. 32-28 19-23\n2. 28x19 18-22",
        "line 5, game 2, move 2... 18-22: ",
    );
    assert_alone("1. 32-28 19-23 2. 28-22", "compulsory");
    assert_alone("1. 32-28 19-73", "square 73 is off the 10x10 board");
}

#[test]
fn a_mistyped_move_is_not_taken_for_a_remark() {
    for moves in [
        "1. 32-28 1g-23",
        "1. 32-28 19",
        "1. 32-28 19-23 2. oops",
        "1. 32-28 19-",
    ] {
        assert_alone(moves, "is not a move");
    }
    assert_fault("32-28 *\n1. 3z-28 19-23 *", "game 2, move 1: \"3z-28\"");
}

#[test]
fn each_bad_variation_is_reported() {
    let found = faults("1. 32-28 (1. 33-30) 19-23\n(1... 18-23 (1... 1-7) 2. 38-32)");
    assert!(found[0].starts_with("line 1, game 1, move 1. 33-30"));
    assert!(found[1].starts_with("line 2, game 1, move 1... 1-7"));
}

#[test]
fn unclosed_and_unopened_things() {
    assert_alone(
        "1. 32-28 {oops\n19-23 *",
        "line 4, game 2, move 1: the comment",
    );
    assert_alone("1. 32-28 (1. 33-28\n19-23 *", "never closed with )");
    assert_alone("1. 32-28 ) 19-23 *", "closes no variation");
    assert_alone("1. 32-28 } 19-23 *", "closes no comment");
    assert_alone("(1. 33-28) 1. 32-28 *", "must follow the move");
    assert_alone("[Site \"oops\n1. 32-28 *", "the Site tag is not closed");
    assert_fault("1. 32-28 {to the end", "never closed");
}

#[test]
fn bad_setups() {
    assert_alone(
        "[FEN \"W:W31,31:B1\"] 1. 31-26",
        "line 4, game 2: it cannot be set up",
    );
    assert_alone("[FEN \"W:W31:B1\"]\n[FEN \"W:W32:B1\"]\n*", "given twice");
    assert_alone("[GameType \"20,W,9,9,N2,0\"] *", "not 9x9");
    assert_alone("[Damson \"2\"] *", "version 2");
    assert_alone("1. 32-28 /FEN \"W:W31,31:B1\"/ *", "cannot be set up");
    assert_alone("1. 32-28 /FEN \"W:W31:B1\" *", "not of the form");
}

#[test]
fn a_capture_that_stays_ambiguous() {
    let text = "[FEN \"W:WK4:B13,20,32,37\"] 1. 4x15 *";
    assert_fault(text, "4x27x38x15");
    assert_fault(text, "4x31x42x15");
}

#[test]
fn nesting_has_a_limit() {
    let nested = |depth| format!("32-28 {}{}", "(32-28 ".repeat(depth), ")".repeat(depth));
    let deepest = record(nested(100));
    assert_eq!(record(deepest.to_string()), deepest);
    assert_alone(&nested(101), "limit of 100 deep");
    assert_alone(&"(".repeat(50_000), "limit of 100 deep");
}

#[test]
fn size_has_limits() {
    let tags: String = (0..1000).map(|n| format!("[T{n} \"\"]\n")).collect();
    assert_alone(&format!("{tags}*"), "limit of 1000 tags");
    assert_alone(
        &"/FEN \"W::\"/ ".repeat(1001),
        "limit of 1000 setup commands",
    );
    let comment = format!("{{{}}}", "a".repeat(1 << 20));
    assert_alone(&format!("32-28 {}", comment.repeat(16)), "limit of 16 MiB");
    assert_alone(
        &"{}".repeat(1_000_000).replacen("{}", "32-28", 1),
        "limit of 1000000",
    );
}

#[test]
fn no_control_character_gets_out() {
    let record = record("[White \"\u{1b}[2J\"] 32-28 {\u{9b}31m\u{7}} \u{1b}c");
    let faults =
        faults("1. 32-28 2. \u{1b}[2J * [GameType \"\u{1b}c\"] * [FEN \"W:W\u{1b}:B1\"] *");
    assert_eq!(faults.len(), 3);
    let shown = record.to_string() + &faults.concat();
    assert!(!shown.contains(|sign: char| sign.is_control() && sign != '\n'));
}

#[test]
fn a_binary_file_is_an_error_of_the_input() {
    let mut reader = Reader::new(&b"PK\x03\x04\x14\x00\x00\x00"[..], &Checkers);
    let error = reader.next().unwrap().unwrap_err();
    assert!(error.to_string().contains("not a text file"));
    assert!(reader.next().is_none());
}

#[test]
fn a_read_error_comes_after_the_games_before_it() {
    struct Failing;
    impl Read for Failing {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("unplugged"))
        }
    }
    let text = format!("32-28 * 32-28 {}", " ".repeat(1 << 16));
    let read = Reader::new(text.as_bytes().chain(Failing), &Checkers);
    assert_eq!(Vec::from_iter(read.map(|item| item.is_ok())), [true, false]);
}

#[test]
fn an_endless_input_still_yields_games() {
    let games = "32-28 * ".repeat(101);
    let mut reader = Reader::new(games.as_bytes().chain(io::repeat(b' ')), &Checkers);
    assert_eq!(reader.nth(99).unwrap().unwrap().number, 100);
}

#[test]
fn a_fault_has_the_number_that_the_file_gives_its_move() {
    let fen = "[GameType \"21\"][FEN \"B:W22:B11\"]";
    assert_fault(format!("{fen} 7. 11-16 22-1"), "move 7... 22-1");
    assert_fault(format!("{fen} 7... 11-16 22-1"), "move 8. 22-1");
    assert_fault("32-28 19-23 28-22", "move 2. 28-22");
}
