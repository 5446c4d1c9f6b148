//! A refused move names the rule that it breaks.

use crate::{game, refusal};

fn assert_refusals(rules: &str, fen: &str, cases: &[(&str, &str)]) {
    for (typed, reason) in cases {
        let given = refusal(&game(rules, fen), typed);
        assert!(given.contains(reason), "{typed}: {given}");
    }
}

#[test]
fn faulty_steps() {
    let cases = [
        ("d4 e5", "there is no piece on d4"),
        ("b6 a5", "b6 is White's, and it is Red's turn"),
        ("c3 c3", "must leave c3"),
        ("c3 c4", "not diagonal"),
        ("b2 c3", "c3 is occupied"),
        ("7-11", "11 is occupied"),
        ("c3 e5", "nothing to jump on d4"),
        ("b2 d4", "cannot jump your own piece on c3"),
        ("c3 d4 e5", "a step ends the turn"),
    ];
    assert_refusals("casual", "start", &cases);
    let cases = [
        ("c3 b2", "a man cannot move backward"),
        ("c3 f6", "a man steps only one"),
        ("h2 e5", "a king steps only one"),
    ];
    assert_refusals("casual", "B:Wb8:Bc3,Kh2", &cases);
}

#[test]
fn faulty_jumps() {
    let cases = [
        ("c3 e5 d6", "a step and a jump cannot mix"),
        ("c3 e5 g3", "a man cannot capture backward"),
        ("c3 f6", "to the square just beyond"),
        ("c3 e5 c3", "d4 cannot be jumped twice"),
        ("h6 f8 d6", "crowned on the far row, which ends the turn"),
    ];
    assert_refusals("casual", "B:Wd4,f4,g7,e7:Bc3,h6", &cases);
    assert_refusals(
        "italian",
        "W:Wb3:BKc4",
        &[("b3 d5", "a man cannot take a king")],
    );
    assert_refusals(
        "russian",
        "W:WKa1:Bc3,d4",
        &[("a1 e5", "one piece at a time")],
    );
}

#[test]
fn a_due_capture_is_offered() {
    let compulsory = "capturing is compulsory, so you must capture: 28x39";
    assert_refusals("international", "W:W28:B33", &[("28-22", compulsory)]);
    let finish = "you must finish the capture: 28x19x10";
    assert_refusals("international", "W:W28:B23,14", &[("28x19", finish)]);
    let cases = [
        (
            "a1 d4",
            "a king must land where it can go on capturing: a1xe5xg3 or a1xe5xh2",
        ),
        ("a1 e5 c3", "the piece taken on c3 stays in the way"),
        (
            "b8 a7",
            "there is no piece on b8; you must capture: a1xe5xg3",
        ),
    ];
    assert_refusals("russian", "W:WKa1:Bc3,f4", &cases);
}
