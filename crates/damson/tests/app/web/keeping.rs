//! What outlasts the server. Dropping one kills it without warning.

use super::server::Server;
use crate::support::Program::{Checkers, Fission};
use crate::support::Sandbox;
use serde_json::{Value, json};

#[test]
fn a_restart_loses_nothing() {
    let (sandbox, args) = (Sandbox::new(), "--rules english --save game.pdn");
    let server = Server::start(&sandbox, Checkers, args);
    server.play("11-15 23-19");
    server.press("flip");
    server.analyse(true);
    server.play("8-11");
    server.step("first");
    let (before, record) = (server.play("9-13"), server.record());
    drop(server);
    let server = Server::start(&sandbox, Checkers, args);
    for field in ["position", "flipped", "analysing", "last"] {
        assert_eq!(server.state()[field], before[field], "{field}");
    }
    assert_eq!(server.record(), record);
    server.analyse(false);
    server.play("9-14");
    assert!(sandbox.read("game.pdn").contains("2. 9-14"));
}

#[test]
fn other_arguments_start_another_game_and_keep_the_last() {
    let sandbox = Sandbox::new();
    Server::start(&sandbox, Checkers, "8").play("c3-d4");
    let server = Server::start(&sandbox, Checkers, "10");
    assert_eq!(server.state()["position"]["profile"]["width"], 10);
    drop(server);
    let server = Server::start(&sandbox, Checkers, "");
    assert_eq!(server.press("previous")["last"]["label"], "c3-d4");
}

#[test]
fn two_servers_at_once_keep_their_own_games() {
    let sandbox = Sandbox::new();
    let start = || Server::start(&sandbox, Checkers, "8");
    let (first, second) = (start(), start());
    first.play("a3-b4");
    second.play("g3-h4");
    drop((first, second));
    let lasts = [start(), start()].map(|server| server.state()["last"]["label"].clone());
    assert_eq!(lasts, ["a3-b4", "g3-h4"]);
}

#[test]
fn the_terminal_resumes_a_game_from_the_browser_and_back() {
    let sandbox = Sandbox::new();
    Server::start(&sandbox, Checkers, "8").play("c3-d4");
    sandbox.run(Checkers, "--resume", "b6-a5\nquit\n");
    let server = Server::start(&sandbox, Checkers, "--resume");
    assert!(server.record().contains("1. c3-d4 b6-a5"));
}

#[test]
fn a_named_file_keeps_its_game_when_another_starts() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, Checkers, "--save game.pdn");
    let new = json!({ "do": "new", "setup": { "game": "Checkers", "rules": "english" } });
    for first_move in ["11-15", "9-13"] {
        server.act(new.clone());
        server.play(first_move);
        assert!(sandbox.read("game.pdn").contains("1. 11-15 *"));
    }
}

#[test]
fn a_file_that_holds_something_else_is_left_alone() {
    let sandbox = Sandbox::new();
    sandbox.write("notes.txt", "notes");
    let run = sandbox.run(Checkers, "--web --no-open --port 0 --save notes.txt", "");
    assert_eq!((run.status, &*sandbox.read("notes.txt")), (1, "notes"));
}

#[test]
fn a_failed_save_is_shown_and_the_game_goes_on() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, Checkers, "8 --save later/game.pdn");
    let problem = server.play("c3-d4")["problem"].to_string();
    assert!(problem.contains("later/game.pdn"), "{problem}");
    std::fs::create_dir(sandbox.path("later")).unwrap();
    assert_eq!(server.play("b6-a5")["problem"], Value::Null);
}

#[test]
fn fission_draws_its_file_when_the_game_ends() {
    let sandbox = Sandbox::new();
    Server::start(&sandbox, Fission, "4 4").play("b3-a3 c3-b3");
    let drawn = sandbox.read("fission_output.html");
    sandbox.run(Fission, "4 4 --html line.html", "b3-a3\nc3-b3\n");
    assert_eq!(drawn, sandbox.read("line.html"));
}

#[cfg(unix)]
#[test]
fn fission_draws_its_file_on_ctrl_c() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, Fission, "8 8 --html web.html");
    server.play("d7-c8");
    assert_eq!(server.interrupt(), Some(130));
    sandbox.run(Fission, "8 8", "d7-c8\n");
    assert_eq!(
        sandbox.read("web.html"),
        sandbox.read("fission_output.html")
    );
}
