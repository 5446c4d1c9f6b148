//! Each version of the server's store.

use super::server::Server;
use crate::support::Program::Checkers;
use crate::support::Sandbox;
use serde_json::{Value, json};

/// A sandbox whose store holds `text`.
fn with_store(text: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    std::fs::create_dir_all(sandbox.path("data/damson/web")).unwrap();
    sandbox.write("data/damson/web/checkers-casual-1.json", text);
    sandbox
}

#[test]
fn version_1_of_the_store_is_read() {
    let sandbox = with_store(include_str!("../../data/web/store-1.json"));
    let server = Server::start(&sandbox, Checkers, "");
    let state = server.state();
    assert_eq!(state["last"]["label"], "22-18");
    assert_eq!(state["computer"], json!([false, true]));
    assert_eq!([&state["flipped"], &state["analysing"]], [true, true]);
    assert_eq!(server.analyse(false)["last"]["label"], "23-19");
    assert_eq!(server.press("previous")["last"]["label"], "d7-c8");
}

#[test]
fn a_store_that_cannot_be_read_is_set_aside() {
    for (text, cause) in [("{\"version\": 3}", "newer Damson"), ("{", "damaged")] {
        let sandbox = with_store(text);
        let mut server = Server::start(&sandbox, Checkers, "8");
        let notice = server.notice("cannot be restored");
        assert!(notice.contains(cause), "{notice}");
        let kept = notice.rsplit("kept as ").next().unwrap();
        assert_eq!(sandbox.read(kept.trim_end_matches('.')), text);
    }
}

#[test]
fn both_games_of_version_1_join_the_library_with_their_variations() {
    let sandbox = with_store(include_str!("../../data/web/store-1.json"));
    for _restart in 0..2 {
        let server = Server::start(&sandbox, Checkers, "");
        assert_eq!(server.send("GET /api/games", "").json()["total"], 2);
        let games = server.send("GET /api/games", "").json();
        assert_eq!(games["games"][0]["game"], "Checkers");
    }
    assert!(sandbox.library()[0].contains("1. 11-15 23-19 (1... 22-18)"));
}

/// A sandbox whose store of version 1 has these fields of its present game changed.
fn with_version_1(changes: impl Fn(&Sandbox, &mut Value)) -> Sandbox {
    let sandbox = with_store("");
    let mut store: Value =
        serde_json::from_str(include_str!("../../data/web/store-1.json")).unwrap();
    changes(&sandbox, &mut store["current"]);
    sandbox.write("data/damson/web/checkers-casual-1.json", store.to_string());
    sandbox
}

#[test]
fn moves_that_version_1_had_only_tried_are_not_played() {
    let sandbox = with_version_1(|_, game| game["played"] = json!(0));
    let state = Server::start(&sandbox, Checkers, "").state();
    assert_eq!(
        (&state["live"], &state["last"]["label"]),
        (&json!(0), &json!("22-18"))
    );
    assert!(sandbox.library()[0].contains("(1. 11-15 23-19 (1... 22-18)) *"));
}

#[test]
fn version_1_follows_a_game_that_the_terminal_went_on_with() {
    let sandbox = with_version_1(|sandbox, game| {
        let record = game["record"].as_str().unwrap();
        sandbox.keep("old.pdn", &record.replace(") *", ") 2. 8-11 22-17 *"));
        game["archive"] = json!(sandbox.path("data/damson/games/checkers/old.pdn"));
    });
    let state = Server::start(&sandbox, Checkers, "").state();
    assert_eq!(state["last"]["label"], "22-17");
    assert_eq!(sandbox.library().len(), 1);
}

#[test]
fn version_2_of_the_store_is_read() {
    let sandbox = with_store("");
    sandbox.keep(
        "1-english-8x8.pdn",
        include_str!("../../data/web/game-2.pdn"),
    );
    let store = include_str!("../../data/web/store-2.json");
    let home = sandbox.path("").display().to_string();
    sandbox.write(
        "data/damson/web/checkers-casual-1.json",
        store.replace("/HOME/", &home),
    );
    let server = Server::start(&sandbox, Checkers, "");
    let state = server.state();
    assert_eq!(state["last"]["label"], "22x13");
    assert_eq!([&state["flipped"], &state["analysing"]], [true, true]);
    assert_eq!(state["review"]["remarks"][2]["fault"], "blunder");
    assert_eq!(server.press("previous")["position"]["text"], "B:W21:BK14");
}
