//! The coach, and what else the page is told for a beginner.

use super::server::Server;
use crate::beginners::Game;
use crate::support::Program::Checkers;
use crate::support::Sandbox;
use serde_json::{Value, json};

fn new_game(rules: &str, level: u8) -> Value {
    let setup = json!({"game": "Checkers", "rules": rules, "size": [8, 8]});
    let clock = "30s/move";
    json!({"do": "new", "setup": setup, "computer": [false, true], "level": level, "coach": true, "clock": clock})
}

#[test]
fn a_doubtful_move_is_held_dropped_and_played() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, Checkers, &format!("{} --coach", Game::RISKY));
    let state = server.play("14-18");
    let doubt = &state["doubt"];
    assert!(state["node"] == 0 && doubt["path"] == json!([37, 28]));
    assert_eq!(doubt["words"], "Then White can capture your man on 18.");
    assert_eq!(doubt["replies"][0]["label"], "22x15");
    assert_eq!(server.press("reconsider")["doubt"], json!(null));
    let refusal = server.refusal(json!({"do": "insist"}));
    assert!(refusal.contains("not asking"));
    server.play("14-18");
    assert_ne!(server.press("insist")["node"], 0);
}

#[test]
fn the_coach_outlasts_the_server_and_a_rematch() {
    let (sandbox, args) = (Sandbox::new(), "8 --level 2");
    let server = Server::start(&sandbox, Checkers, args);
    assert_eq!(server.state()["coach"], false);
    server.act(json!({"do": "coach", "on": true}));
    drop(server);
    let server = Server::start(&sandbox, Checkers, args);
    assert_eq!(server.press("resign")["coach"], true);
    let next = server.act(json!({"do": "rematch", "how": "same"}));
    assert_eq!(next["coach"], true);
}

#[test]
fn a_new_game_has_the_coach_where_it_is_on_offer_and_plain_titles() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, Checkers, "");
    let plain = server.act(new_game("english", 4));
    assert_eq!(plain["coach"], json!(null));
    assert_eq!(plain["position"]["profile"]["rulesTitle"], "English");
    let mixed = server.act(new_game("english with flying-kings", 3));
    let (profile, control) = (&mixed["position"]["profile"], &mixed["clock"]["control"]);
    assert_eq!(mixed["coach"], true);
    assert_eq!(profile["rulesTitle"], "English, with house rules");
    assert_eq!(
        profile["title"],
        "Checkers on 8x8, english with house rules"
    );
    assert!(control["perMove"] == true && control["base"] == 30_000);
}

#[test]
fn a_tired_king_and_a_crowning_are_told_as_data() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, Checkers, &Game::TIRED.replace("45:B2", "7:B15"));
    let words = "The king on 46 has stepped three times running, so another piece must move.";
    assert_eq!(
        server.state()["stuck"],
        json!([{"square": 90, "words": words}])
    );
    let state = server.play("7-1");
    assert!(state["last"]["hops"][0]["crowns"] == true && state["stuck"] == json!([]));
}
