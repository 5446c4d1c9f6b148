//! `--save`, `--resume` and the word `save`.

use crate::support::Program::{self, Checkers, Fission};
use crate::support::{Run, Sandbox};
use damson_core::{Family, Notation, Request, Size};

/// Six moves from the start, and the position after them.
fn opening(family: &dyn Family, request: &Request) -> (Vec<String>, String) {
    let mut game = family.open(request).unwrap();
    let play = |_| {
        let turn = game.legal_turns().pop()?;
        game.play(&turn.path).unwrap();
        Some(game.profile().write_turn(&turn, Notation::Coordinates) + "\n")
    };
    ((0..6).filter_map(play).collect(), game.position_text())
}

fn shows(run: &Run, position: &str) -> bool {
    run.status == 0 && run.out.lines().any(|line| line == position)
}

#[test]
fn every_rule_set_and_size_resumes_and_goes_on_being_saved() {
    resumes_everywhere(Checkers, &damson_draughts::Checkers, [8, 10, 12]);
    resumes_everywhere(Fission, &damson_fission::Setups::default(), [6, 8, 30]);
}

fn resumes_everywhere(program: Program, family: &dyn Family, sides: [usize; 3]) {
    let sets = family.about().rule_sets;
    let boards = sets.iter().flat_map(|set| sides.map(|side| (set, side)));
    for (set, side) in boards.filter(|(set, side)| !set.has_one_size || set.size.width == *side) {
        let request = Request::new(Some(&set.name), Some(Size::new(side, side)), None);
        let ((moves, position), sandbox) = (opening(family, &request), Sandbox::new());
        let args = format!("{side}x{side} --rules {} --save g.pdn", set.name);
        sandbox.run(program, &args, moves[..3].concat());
        sandbox.run(program, "--resume g.pdn", moves[3..].concat());
        let run = sandbox.run(program, "--resume g.pdn", "position\n");
        assert!(shows(&run, &position), "{args}: {run:?}");
    }
}

#[test]
fn a_finished_game_prints_its_last_board_and_result() {
    let sandbox = Sandbox::new();
    sandbox.run(Checkers, "8 --save g.pdn", "c3 d4\nresign\n");
    let saved = sandbox.read("g.pdn");
    let run = sandbox.run(Checkers, "--resume g.pdn", "b6 a5\n");
    assert!(
        run.out.contains("| r |   | . |   | . | 4")
            && run.out.ends_with("White resigns.\nRed wins\n")
    );
    assert_eq!(sandbox.read("g.pdn"), saved);
}

#[test]
fn another_file_is_never_overwritten_unasked() {
    let sandbox = Sandbox::new();
    sandbox.write("notes", "shopping");
    let refused = sandbox.run(Checkers, "8 --save notes", "c3 d4\n");
    assert!(refused.status == 1 && refused.err.contains("notes already holds"));
    let asked = sandbox.run(Checkers, "8", "c3 d4\nsave notes\n");
    assert!(asked.out.contains("type save! FILE to replace it"));
    assert_eq!(sandbox.read("notes"), "shopping");
    sandbox.run(Checkers, "8", "c3 d4\nsave! notes\nb6 a5\nsave\n");
    assert!(sandbox.read("notes").contains("1. c3-d4 b6-a5"));
}

#[test]
fn a_collection_is_resumed_but_left_alone() {
    let sandbox = Sandbox::new();
    let collection = "1. 32-28 19-23 *\n\n1. 33-28 *\n";
    sandbox.write("club.pdn", collection);
    let run = sandbox.run(
        Checkers,
        "--resume club.pdn",
        "18-22\nsave \"My Game.pdn\"\n",
    );
    assert!(run.err.contains("holds 2 games") && run.err.contains("left as it is"));
    assert_eq!(sandbox.read("club.pdn"), collection);
    assert!(sandbox.read("My Game.pdn").contains("1. 33-28 18-22"));
}

#[test]
fn a_failed_save_is_reported_once_and_the_game_goes_on() {
    let run = Checkers.run("8 --save missing/g.pdn", "c3 d4\nb6 a5\nresign\n");
    assert_eq!((run.status, run.last_line()), (1, "White wins"));
    assert_eq!(run.err.matches("cannot save to missing/g.pdn").count(), 1);
}

#[test]
fn there_must_be_something_to_resume() {
    for (args, cause) in [
        ("--resume", "no earlier game"),
        ("--resume g.pdn", "cannot read g.pdn"),
    ] {
        let run = Fission.run(args, "");
        assert!(run.status == 1 && run.err.contains(cause), "{run:?}");
    }
}

#[test]
fn a_saved_game_keeps_its_rules_and_is_never_drawn_over() {
    let sandbox = Sandbox::new();
    sandbox.run(Checkers, "10 --rules english --save g", "");
    let saved = sandbox.read("g");
    for args in ["--resume g --rules pool", "8 --resume g"] {
        let run = sandbox.run(Checkers, args, "");
        assert!(
            run.status == 2 && run.err.contains("english game on 10x10"),
            "{run:?}"
        );
    }
    let same = sandbox.run(Checkers, "--resume g --rules american", "");
    assert_eq!(same.status, 0);
    let drawn = sandbox.run(Checkers, "8 --html g", "");
    assert!(drawn.err.contains("holds a game's record"));
    assert_eq!(sandbox.read("g"), saved);
}

#[test]
fn taking_moves_back_loses_no_note() {
    let record = "[Damson \"1\"]\n[GameType \"21\"]\n1. 11-15 23-19! {note} (22-18 {other}) *\n";
    for input in ["undo\n", "undo\nundo\n", "undo\n24-20\n"] {
        let sandbox = Sandbox::new();
        sandbox.write("g.pdn", record);
        sandbox.run(Checkers, "--resume g.pdn", input);
        let saved = sandbox.read("g.pdn");
        assert!(
            ["23-19!", "note", "other"]
                .iter()
                .all(|kept| saved.contains(kept)),
            "{saved}"
        );
        assert_eq!(sandbox.run(Checkers, "check g.pdn", "").status, 0);
    }
}

#[test]
fn a_file_that_an_unplayed_game_left_is_used_again() {
    let sandbox = Sandbox::new();
    sandbox.run(Checkers, "8 --save g.pdn --tag Date=2020.01.01", "");
    assert_eq!(sandbox.run(Checkers, "10 --save g.pdn", "").status, 1);
    assert_eq!(sandbox.run(Checkers, "8 --save g.pdn", "c3 d4\n").status, 0);
    assert_eq!(sandbox.run(Checkers, "8 --save g.pdn", "").status, 1);
}

#[test]
fn save_alone_uses_the_file_that_was_last_saved_to() {
    let sandbox = Sandbox::new();
    sandbox.run(Checkers, "8", "save a\nsave b\nsave a\nc3 d4\nsave\n");
    assert!(sandbox.read("a").contains("c3-d4") && !sandbox.read("b").contains("c3-d4"));
}

#[test]
fn any_game_of_a_file_can_be_resumed() {
    let sandbox = Sandbox::new();
    sandbox.write("club.pdn", "1. 32-28 19-23 *\n\n1. 33-28 *\n\n1. 31-26 *\n");
    sandbox.run(
        Checkers,
        "--resume club.pdn --game 2 --save g.pdn",
        "18-22\n",
    );
    assert!(sandbox.read("g.pdn").contains("1. 33-28 18-22 *"));
    let run = sandbox.run(Checkers, "--resume club.pdn --game 4", "");
    assert!(run.status == 1 && run.err.contains("the last is game 3"));
}
