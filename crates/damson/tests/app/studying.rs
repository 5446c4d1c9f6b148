//! Studying a record in `replay`, `review` and the full screen.

use crate::support::Program::Checkers;
use crate::support::{Sandbox, one_line};

fn with_game(record: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("g.pdn", record);
    sandbox
}

fn careless() -> Sandbox {
    with_game("[GameType \"21\"]\n1. 9-13 24-20 2. 13-17 22x13 3. 11-15 *")
}

#[test]
fn replay_evaluates_hints_and_finds_the_next_mistake() {
    let sandbox = careless();
    let run = sandbox.run(Checkers, "replay g.pdn", "hint\n1...\nmistake\neval\n");
    for said in ["Hint: ", "2. 13-17 ??\nBlunder", "Evaluation: White +"] {
        assert!(run.out.contains(said), "{said}: {run:?}");
    }
    assert!(!sandbox.read("g.pdn").contains("??") && sandbox.library().is_empty());
}

#[test]
fn a_review_keeps_notes_that_start_like_its_own() {
    let sandbox = with_game(include_str!("../data/faults/own-notes.pdn"));
    let run = sandbox.run(Checkers, "review g.pdn --depth 8", "");
    for kept in [
        "13-17!! {Mistake: I thought this won a man}",
        "(2. 11-15 {The better move is this, says my coach}",
        "23-18",
        "11-15?! {Inaccuracy: my own note} {Review of the club night: went well}",
    ] {
        assert!(one_line(&run.out).contains(kept), "{kept}: {}", run.out);
    }
    assert_eq!(
        sandbox.run(Checkers, "review --depth 8", &run.out).out,
        run.out
    );
}

#[test]
fn a_review_replaces_one_that_has_no_commands() {
    let reviewed = with_game(include_str!("../data/reviewed-1.pdn"));
    let [again, fresh] =
        [reviewed, careless()].map(|it| it.run(Checkers, "review g.pdn --depth 6", ""));
    assert_eq!(again.out, fresh.out);
}

#[test]
fn a_faulty_game_is_replayed_and_reviewed_up_to_its_fault() {
    let sandbox = with_game(include_str!("../data/faults/late-fault.pdn"));
    let replay = sandbox.run(Checkers, "replay g.pdn", "end\n");
    assert!(
        replay.out.contains("g.pdn:") && replay.out.ends_with("Replay 6/6>\n"),
        "{replay:?}"
    );
    let review = sandbox.run(Checkers, "review g.pdn --depth 2", "");
    assert!(review.status == 1 && review.err.contains("g.pdn:"));
    assert_eq!(one_line(&review.out).matches(": 3 moves").count(), 2);
}

#[test]
fn a_named_encoding_serves_resuming_and_replaying() {
    let sandbox = Sandbox::new();
    sandbox.write("g.pdn", b"[White \"\xc8\"]\n1. 32-28 *");
    let replay = sandbox.run(Checkers, "replay g.pdn --encoding windows-1250", "");
    sandbox.run(
        Checkers,
        "--resume g.pdn --encoding windows-1251",
        "save h.pdn\n",
    );
    assert!(replay.out.contains('Č') && sandbox.read("h.pdn").contains('И'));
}

#[cfg(target_os = "linux")]
#[test]
fn the_full_screen_studies_a_file_and_keeps_what_is_changed() {
    let sandbox = with_game("[GameType \"21\"]\n1. 11-15 23-19 2. 15-18 22x15 3. 9-14 *");
    let mut terminal = crate::terminal::Terminal::start(&sandbox, Checkers, "replay g.pdn --tui");
    terminal.expect("Analysis");
    terminal.send("\x1b[C22-18\r").expect("Also: 23-19");
    terminal.send("comment Sharper\r").expect("Sharper");
    terminal.send("\x1b[Am").expect("Better is");
    terminal.send("play\r").expect("level 4");
    let kept = one_line(&sandbox.library().concat());
    assert!(kept.contains("(1... 22-18 {Sharper})"), "{kept}");
    assert!(kept.contains("15-18??") && !sandbox.read("g.pdn").contains("Sharper"));
}

#[test]
fn notes_add_up_and_go_to_the_file_of_save() {
    let sandbox = careless();
    let words = "next\ncomment first\ncomment\ncomment second\nnext\ncomment x\nuncomment\n";
    assert_eq!(
        sandbox
            .run(Checkers, "replay g.pdn --save h.pdn", words)
            .status,
        0
    );
    assert!(
        sandbox
            .read("h.pdn")
            .contains("1. 9-13 {first second} 24-20 2.")
    );
}
