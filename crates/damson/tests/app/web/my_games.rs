//! What My games says of each game, and how games are opened from it and kept in it.

use super::server::Server;
use crate::support::Program::Checkers;
use crate::support::Sandbox;
use serde_json::{Value, json};

fn rows(server: &Server, filter: &str) -> Vec<Value> {
    let page = server.send(&format!("GET /api/games?filter={filter}"), "");
    page.json()["games"].as_array().unwrap().clone()
}

fn open(server: &Server, record: &str) -> Value {
    assert_eq!(server.send("POST /api/open", record).json()["opened"], true);
    server.state()
}

fn comment(server: &Server, text: &str) -> Value {
    let state = server.step("last");
    let (serial, node) = (&state["serial"], &state["node"]);
    server.act(json!({ "do": "comment", "serial": serial, "node": node, "text": text }))
}

fn master_game(moves: &str) -> String {
    format!("[White \"Ann\"][Black \"Bo\"][Date \"1990.??.??\"][Result \"2-0\"] {moves} 2-0")
}

/// A server on which Zoë has just resigned to the computer, after one move each.
fn after_a_loss(sandbox: &Sandbox) -> Server {
    let args = "--rules english --computer white --level 1 --name Zoë";
    let server = Server::start(sandbox, Checkers, args);
    server.play("11-15");
    server.until(|state| state["thinking"] == false);
    server.press("resign");
    server
}

#[test]
fn a_row_says_how_the_game_went_and_the_filter_finds_each_of_its_words() {
    let sandbox = Sandbox::new();
    let mut server = after_a_loss(&sandbox);
    let row = rows(&server, "").remove(0);
    assert_eq!(row["title"], "Zoë – Damson level 1");
    assert!(row["verdict"] == "You lost" && row["tone"] == "lost");
    assert!(row["details"][0] == "as Red" && row["details"][2] == "1 move");
    assert!(row["details"][1].as_str().unwrap().contains(':'));
    assert!(rows(&server, "white+wins+checkers").len() == 1 && rows(&server, "won").is_empty());
    for language in ["en", "en-XA"] {
        server.language = Some(language);
        let row = rows(&server, "").remove(0);
        let details = row["details"].as_array().unwrap().iter();
        let said = details.chain([&row["title"], &row["verdict"]]);
        let bytes = said.flat_map(|it| it.as_str().unwrap().bytes().chain(*b" "));
        let filter = String::from_iter(bytes.map(|byte| format!("%{byte:02X}")));
        assert_eq!(rows(&server, &filter), [row]);
    }
}

#[test]
fn a_length_leaves_out_notes_and_variations_however_long_the_file() {
    let sandbox = Sandbox::new();
    let note = "see 7. 1-6 (or not ".repeat(400);
    let moves = format!("1. 32-28 {{{note}}} 1... 19-23 (1... 18-23 2. 33-29) 2. 28x19 14x23");
    let server = Server::start(&sandbox, Checkers, "");
    open(&server, &master_game(&moves));
    server.press("keep");
    let row = rows(&server, "").remove(0);
    assert!(row["verdict"] == "Ann won" && row["tone"] == "other");
    let details = row["details"].as_array().unwrap();
    assert_eq!(details[..3], ["studied", "1990", "2 moves"]);
}

#[test]
fn a_finished_game_opens_at_its_end_with_its_result() {
    let sandbox = Sandbox::new();
    let server = after_a_loss(&sandbox);
    let end = server.state();
    let opened = server.act(json!({ "do": "open", "id": end["file"], "mode": "study" }));
    assert!(opened["node"] == opened["live"] && opened["analysing"] == true);
    assert!(opened["outcome"] == end["outcome"] && !end["outcome"].is_null());
}

#[test]
fn going_on_keeps_the_running_score_whatever_came_between() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, Checkers, "8");
    server.play("c3-d4");
    server.press("resign");
    server.act(json!({ "do": "rematch", "how": "swap" }));
    let before = server.play("a3-b4");
    drop(server);
    Server::start(&sandbox, Checkers, "10").play("b4-c5");
    let server = Server::start(&sandbox, Checkers, "12");
    let after = server.act(json!({ "do": "open", "id": before["file"], "mode": "play" }));
    assert!(after["series"] == before["series"] && !after["series"].is_null());
}

#[test]
fn a_friends_game_is_kept_once_and_is_not_taken_for_the_users() {
    let (sandbox, friends) = (Sandbox::new(), Sandbox::new());
    let record = after_a_loss(&friends).record();
    let server = Server::start(&sandbox, Checkers, "8");
    assert_eq!(server.state()["mayKeep"], false);
    assert!(server.refusal(json!({ "do": "keep" })).contains("opened"));
    assert_eq!(open(&server, &record)["mayKeep"], true);
    let kept = server.press("keep");
    assert!(kept["mayKeep"] == false && server.press("keep")["file"] == kept["file"]);
    let again = open(&server, &record);
    assert!(again["file"] == kept["file"] && again["warning"].is_null());
    assert_eq!(rows(&server, "")[0]["verdict"], "Damson level 1 won");
    assert_eq!(sandbox.library().len(), 1);
}

#[test]
fn a_game_that_is_opened_again_shows_the_users_notes() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, Checkers, "");
    let record = master_game("1. 32-28! (1. 33-28 {calm}) 19-23 {theirs}");
    open(&server, &record);
    let id = comment(&server, "theirs and mine")["file"].clone();
    let again = open(&server, &record);
    assert!(again["file"] == id && again["warning"].as_str().unwrap().contains("your copy"));
    comment(&server, "theirs and more of mine");
    sandbox.write("g.pdn", record);
    let replay = sandbox.run(Checkers, "replay g.pdn", "end\n");
    assert!(replay.out.contains("more of mine") && replay.out.contains("your copy"));
    assert_eq!(sandbox.library().len(), 1);
}

#[test]
fn another_game_or_a_file_with_something_new_is_shown_as_it_is() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, Checkers, "");
    let record = master_game("1. 32-28 (1. 33-28) 19-23");
    open(&server, &record);
    comment(&server, "mine");
    let ends = ["19-23 2. 28x19", "", "18-23", "19-23 {new}", "19-23?"];
    let ends = ends.map(|end| ("19-23", end));
    let tags = [("Bo", "Cy"), ("2-0", "1-1"), ("[D", "[Site \"Ede\"][D")];
    for (old, new) in [&ends[..], &tags, &[("33-28", "33-28 18-23")]].concat() {
        let state = open(&server, &record.replace(old, new));
        assert!(state["file"].is_null() && state["mayKeep"] == true, "{new}");
    }
}

#[test]
fn a_change_of_opponent_is_noted_once_the_game_has_begun() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, Checkers, "8 --computer white --level 3");
    server.act(json!({ "do": "level", "level": 1 }));
    server.play("c3-d4");
    server.until(|state| state["thinking"] == false);
    assert!(!sandbox.library()[0].contains("DamsonReseated"));
    drop(server);
    sandbox.run(Checkers, "--resume --level 10", "resign\n");
    assert!(sandbox.library()[0].contains("DamsonReseated"));
}
