//! Records and positions that are opened in the page.

use super::server::Server;
use crate::support::Program::{Checkers, Fission};
use crate::support::Sandbox;
use serde_json::{Value, json};

fn open(server: &Server, text: &str) -> Value {
    assert_eq!(server.send("POST /api/open", text).json()["opened"], true);
    server.state()
}

/// Opens several games, and returns their list.
pub(super) fn open_all(server: &Server, text: &str) -> Value {
    server.send("POST /api/open", text).json();
    server.send("GET /api/collection", "").json()
}

#[test]
fn a_bad_game_is_listed_with_its_fault_and_hides_no_other() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, Fission, "");
    let text = "[Event \"Bad\"] 1. 32-28 19-23 2. 28-22 * \
                [White \"Ann\"] [Black \"Bo\"] 1. 32-28 19-23 2. 28x19 *";
    let entries = open_all(&server, text);
    assert!(entries[0]["error"].as_str().unwrap().contains("28-22"));
    assert_eq!(entries[1]["title"], "Ann – Bo");
    let pick = |index: usize| json!({ "do": "pick", "index": index });
    let faulty = server.act(pick(0));
    assert!(faulty["fault"].as_str().unwrap().contains("28-22"));
    assert_eq!(faulty["tree"].as_array().unwrap().len(), 3);
    assert!(server.refusal(pick(2)).contains("no such game"));
    assert_eq!(server.act(pick(1))["names"], json!(["Ann", "Bo"]));
}

#[test]
fn the_download_has_all_that_the_record_had() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, Checkers, "");
    let tags = "[Event \"Club\"] [Result \"2-0\"] [GameType \"20,W,10,10,N2,0\"]";
    let moves = "{Start} 1. 32-28! {Centre} ({Or} 1. 33-28 18-23 (1... 17-22 $14)) 19-23 *";
    let state = open(&server, &format!("{tags} {moves}"));
    assert_eq!(state["tree"][0]["before"], "Start");
    assert_eq!(server.record().trim(), format!("{tags}  {moves}"));
}

#[test]
fn a_fission_record_opens_in_the_checkers_program() {
    let sandbox = Sandbox::new();
    let fission = Server::start(&sandbox, Fission, "8 8");
    let played = fission.play("d7-c8");
    let checkers = Server::start(&sandbox, Checkers, "");
    open(&checkers, &fission.record());
    assert_eq!(checkers.step("last")["position"], played["position"]);
}

#[test]
fn a_pasted_position_finds_its_rules() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, Checkers, "--rules russian");
    for (text, title) in [
        ("W:Wh6:Bg7", "Checkers on 8x8, russian rules"),
        ("W:W48:B3", "Checkers on 10x10, international rules"),
        ("4/1RB1/1BR1/4 r", "Fission on 4x4, standard rules"),
    ] {
        let state = server.act(json!({ "do": "paste", "text": text }));
        assert_eq!(state["position"]["profile"]["title"], title);
    }
    let refusal = server.refusal(json!({ "do": "paste", "text": "W:W99:B1" }));
    assert!(refusal.contains("99"), "{refusal}");
}

#[test]
fn an_empty_file_is_refused_and_the_last_one_stays() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, Checkers, "");
    let entries = open_all(&server, "1. 11-15 * 1. 9-13 *");
    assert_eq!(server.send("POST /api/open", "").status, 422);
    drop(server);
    let server = Server::start(&sandbox, Checkers, "");
    assert_eq!(server.send("GET /api/collection", "").json(), entries);
}
