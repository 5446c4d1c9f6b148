//! Analysis as the player wants it: `analyze`, the words of `replay`, and the page's settings.

use crate::support::Program::Checkers;
use crate::support::{Run, Sandbox};
use crate::web::server::Server;
use serde_json::{Value, json};

fn with_games() -> Sandbox {
    let sandbox = Sandbox::new();
    let games = ["1. 11-15 22-18 2. 15x22 *", "1. 9-14 22-18 2. 10-15 *"];
    let records = games.map(|moves| format!("[GameType \"21\"]\n{moves}\n\n"));
    sandbox.write("games.pdn", records.concat());
    sandbox.write("one.pdn", &records[0]);
    sandbox
}

fn analyze(sandbox: &Sandbox, args: &str) -> Run {
    sandbox.run(Checkers, &format!("analyze {args} --depth 2"), "")
}

#[test]
fn analyze_takes_moves_or_a_place_in_a_game() {
    let sandbox = with_games();
    for (args, best) in [
        ("--rules english --moves '1. 11-15 22-18'", "d4xf6"),
        ("games.pdn --game 1 --move 1...", "d4xf6"),
        ("games.pdn --game 1 --move 1 --moves 22-18", "d4xf6"),
        ("one.pdn --move 0 --moves '11-15 22-18'", "d4xf6"),
        ("games.pdn --move 1... --moves '11-15 18x11'", "x"),
        ("games.pdn", "x"),
    ] {
        let run = analyze(&sandbox, args);
        assert!(run.last_line().contains(best), "{args}: {run:?}");
    }
    let run = analyze(&sandbox, "games.pdn");
    assert!(run.out.contains("White to move") && run.err.contains("has 2 games"));
}

#[test]
fn analyze_says_what_is_wrong_with_them() {
    let sandbox = with_games();
    for (args, status, cause) in [
        ("--rules english --moves '11-15 11-16'", 2, "11-16 cannot"),
        ("one.pdn --move 2...", 2, "no move 2..., and its last is 2."),
        ("one.pdn --move x", 2, "as in 12"),
        ("one.pdn games.pdn", 2, "one file"),
        ("one.pdn --position W:W21:B1", 2, "one file"),
        ("games.pdn --game 3", 1, "games.pdn"),
        ("absent.pdn", 1, "absent.pdn"),
    ] {
        let run = analyze(&sandbox, args);
        assert!(run.status == status && run.err.contains(cause), "{run:?}");
        assert_eq!(run.out, "");
    }
}

#[test]
fn replay_shows_the_lines_that_are_asked_for_and_previews_one() {
    let sandbox = with_games();
    let words = "line\nlines time off\nlines 11\nlines 5\nline 6\nline 5 1\nposition\nlines off\n";
    let run = sandbox.run(Checkers, "replay one.pdn", words);
    let start = "B:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,12";
    for part in [
        "no line yet",
        "from 1 to 10",
        "so far",
        "\n5. ",
        "from 1 to 5",
        "): [",
        start,
    ] {
        assert!(run.out.contains(part), "{part}: {}", run.out);
    }
    assert!(sandbox.library().is_empty());
}

#[cfg(unix)]
#[test]
fn the_full_screen_steps_through_a_line() {
    let sandbox = Sandbox::new();
    let args = "--rules english --position B:W13,21,22,24,27,28,31,32:B2,3,4,5,6,8,12,14";
    let mut terminal = crate::full_screen::start(&sandbox, Checkers, args);
    terminal.send("lines 2\r").expect("14-17 21x14 6-9");
    terminal.send("line 1 1\r").expect("[14-17] 21x14");
    terminal.send("\x1b[C").expect("14-17 [21x14]");
    terminal.send("\x1b").expect("Red to move");
    assert!(sandbox.library().is_empty());
}

pub(super) fn analyser(change: &Value) -> Value {
    let mut action =
        json!({ "do": "analyser", "seconds": null, "lines": 5, "threads": 1, "memory": 32 });
    let fields = action.as_object_mut().unwrap();
    fields.extend(change.as_object().unwrap().clone());
    action
}

#[test]
fn the_page_chooses_how_to_analyse_within_limits() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, Checkers, "--rules english");
    for (change, cause) in [
        (json!({ "lines": 11 }), "from 1 to 10"),
        (json!({ "seconds": 0 }), "from 1 to 86400"),
        (json!({ "threads": 257 }), "thread"),
        (json!({ "memory": 4097 }), "from 1 to 4096"),
        (json!({ "engine": 0 }), "no such engine"),
    ] {
        assert!(server.refusal(analyser(&change)).contains(cause), "{cause}");
    }
    server.analyse(true);
    server.until(|state| !state["analysis"].is_null());
    server.act(analyser(&json!({})));
    let state = server.until(|state| !state["analysis"]["lines"][4].is_null());
    let line = &state["analysis"]["lines"][4];
    assert_eq!(line["turns"][0]["label"], line["moves"][0]);
    assert_eq!(state["engines"]["analyser"]["seconds"], Value::Null);
}
