//! Games that are played and games that are studied, and what starts or is saved unasked.

use super::server::Server;
use crate::support::Program::{Checkers, Fission};
use crate::support::Sandbox;
use serde_json::{Value, json};

struct Master;

impl Master {
    const GAME: &'static str =
        "[Black \"Tinsley\"][GameType \"21\"]\n1. 11-15 23-19 2. 15-18 22x15 *";
}

fn train(server: &Server, request: Value) -> Value {
    server.send("POST /api/train", request.to_string()).json()
}

fn mine(sandbox: &Sandbox) -> String {
    let run = sandbox.run(Checkers, "train --mine", "");
    run.out + &run.err
}

fn reviewing(sandbox: &Sandbox, record: &str) -> Server {
    let server = Server::start(sandbox, Checkers, "");
    server.send("POST /api/open", record).json();
    server.press("review");
    server.until(|state| state["review"]["running"] == false);
    server
}

#[test]
fn the_errors_in_a_game_that_is_studied_are_not_the_users() {
    for record in [Master::GAME, &format!("[Damson \"1\"]{}", Master::GAME)] {
        let sandbox = Sandbox::new();
        Server::start(&sandbox, Checkers, "8").play("c3-d4");
        let server = reviewing(&sandbox, record);
        assert!(!mine(&sandbox).contains("Find a better move"));
        let out = |args| sandbox.run(Checkers, args, "").out;
        assert!(out("games tinsley").ends_with("studied\n"));
        assert!(out("--resume").contains("casual rules"));
        assert!(!out("explore --rules english").contains("11-15"));

        let task = &train(&server, json!({ "course": "game" }))["training"]["task"];
        assert!(task.to_string().contains("15-18"));
    }
}

#[test]
fn playing_on_from_a_study_makes_only_the_later_moves_the_users() {
    let sandbox = Sandbox::new();
    let server = reviewing(&sandbox, Master::GAME);
    server.step("last");
    server.act(json!({ "do": "fork" }));
    server.play("9-14");
    assert!(sandbox.library().concat().contains("[DamsonStudied \"4\"]"));
    assert!(!mine(&sandbox).contains("played 15-18"));
    assert!(
        sandbox
            .run(Checkers, "games", "")
            .out
            .contains("unfinished")
    );
}

#[test]
fn an_imported_game_is_the_users_on_the_side_that_has_their_name() {
    let sandbox = Sandbox::new();
    Server::start(&sandbox, Checkers, "").send("POST /api/games/import", Master::GAME);
    assert!(mine(&sandbox).contains("no games to learn from"));
    sandbox.run(Checkers, "8 --name tinsley", "");
    assert!(mine(&sandbox).contains("played 15-18"));
}

#[test]
fn walking_through_openings_saves_nothing_until_a_note_is_written() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, Checkers, "--rules english");
    server.analyse(true);
    server.play("11-15 23-19");
    server.act(json!({ "do": "new", "setup": { "game": "Checkers" }, "analysing": true }));
    let state = server.play("c3-d4 b6-a5");
    assert!(sandbox.library().is_empty());
    server.act(json!({ "do": "comment", "serial": state["serial"], "node": state["node"], "text": "a note" }));
    assert!(
        sandbox
            .run(Checkers, "games", "")
            .out
            .ends_with("studied\n")
    );
}

#[test]
fn a_move_of_the_explorer_changes_no_game() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, Checkers, "--rules english");
    let look = || {
        let state = server.analyse(true);
        let path = &state["moves"][0]["path"];
        server.act(json!({ "do": "move", "serial": state["serial"], "node": state["node"], "path": path, "look": true }))
    };
    server.play("11-15");
    let before = sandbox.library();
    assert_ne!(look()["last"]["label"], "11-15");
    server.send("POST /api/open", Master::GAME).json();
    assert_ne!(look()["last"]["label"], "9-13");
    assert_eq!(sandbox.library(), before);
}

#[test]
fn deleting_the_game_on_the_board_starts_no_other() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, Checkers, "8 --computer red --level 1 --clock 60");
    let state = server.until(|state| state["thinking"] == false);
    let id = server.play(state["moves"][0]["label"].as_str().unwrap())["file"].take();
    let state = server.act(json!({ "do": "delete", "id": id }));
    assert!(state["thinking"] == false && state["clock"]["running"].is_null());
    assert!(state["last"].is_null() && sandbox.library().is_empty());
    assert_eq!(server.analyse(false)["thinking"], true);
}

#[test]
fn a_flag_that_falls_shows_wherever_the_board_is() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, Checkers, "8 --clock 1s");
    server.play("c3-d4");
    server.step("first");
    let state = server.until(|state| state["over"] == true);
    assert!(state["outcome"].is_null() && state["result"]["reason"] == "Time forfeit");
    assert_eq!(state["clock"]["left"], json!([1000, 0]));
}

#[test]
fn a_note_on_a_wrong_try_outlasts_the_next_try() {
    let sandbox = Sandbox::new();
    std::fs::create_dir_all(sandbox.path("data/damson/training")).unwrap();
    let progress = include_str!("../../data/progress-1.json");
    sandbox.write("data/damson/training/checkers-english-8x8.json", progress);
    let server = Server::start(&sandbox, Checkers, "");
    train(
        &server,
        json!({ "course": "puzzles", "setup": { "game": "Checkers", "rules": "english" } }),
    );
    let tried = server.play("27-23");
    server.until(|state| state["training"]["busy"] == false);
    server.act(json!({ "do": "comment", "serial": tried["serial"], "node": tried["node"], "text": "too slow" }));
    assert_eq!(server.press("undo")["training"]["headline"], "Your move");
    server.play("27-24");
    assert!(sandbox.library()[0].contains("27-23 {too slow}"));
}

#[test]
fn a_game_with_no_move_leaves_a_finished_games_picture() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, Fission, "4 4");
    server.play("b3-a3 c3-b3");
    let finished = sandbox.read("fission_output.html");
    server.act(json!({ "do": "rematch", "how": "same" }));
    server.play("b3-a3");
    server.press("undo");
    assert_eq!(server.interrupt(), Some(130));
    assert_eq!(sandbox.read("fission_output.html"), finished);
}

#[test]
fn an_imported_game_is_the_users_only_if_they_are_one_of_its_players() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, Checkers, "");
    let game = Master::GAME.replace("Tinsley", r#"M\"T\"Tinsley"#);
    server.send("POST /api/games/import", game).json();
    let is_own = || {
        let listed = server.send("GET /api/games", "").json();
        let explored = sandbox.run(Checkers, "explore --rules english", "").out;
        [
            listed["games"][0]["result"] == "unfinished",
            explored.contains("11-15"),
        ]
    };
    assert_eq!(is_own(), [false; 2]);
    sandbox.run(Checkers, r#"8 --name 'm"t"tinsley'"#, "");
    assert_eq!(is_own(), [true; 2]);
}
