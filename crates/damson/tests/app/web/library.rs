//! The library from the browser, and games that go between it and the terminal.

use super::server::Server;
use crate::support::Program::Checkers;
use crate::support::{Sandbox, one_line};
use serde_json::{Value, json};

fn open(server: &Server, record: &str) -> Value {
    assert_eq!(server.send("POST /api/open", record).json()["opened"], true);
    server.state()
}

fn listed(server: &Server, query: &str) -> Value {
    server.send(&format!("GET /api/games?{query}"), "").json()
}

fn reviewed(sandbox: &Sandbox) -> (Server, Value) {
    let server = Server::start(sandbox, Checkers, "--rules english");
    server.play("11-15 23-19 15-18 22x15");
    server.press("review");
    let state = server.until(|state| state["review"]["running"] == false);
    (server, state)
}

#[test]
fn a_game_goes_to_the_terminal_and_back_with_every_move() {
    let sandbox = Sandbox::new();
    Server::start(&sandbox, Checkers, "8").play("c3-d4");
    sandbox.run(Checkers, "--resume", "b6-a5\n");
    let server = Server::start(&sandbox, Checkers, "");
    assert_eq!(server.state()["last"]["label"], "b6-a5");
    let late = server.typing("a3-b4");
    sandbox.run(Checkers, "--resume", "g3-h4\n");
    assert!(server.refusal(late).contains("another program"));
    server.play("h6-g5");
    assert_eq!(sandbox.library().len(), 1);
    assert!(sandbox.library()[0].contains("1. c3-d4 b6-a5 2. g3-h4 h6-g5 *"));
}

#[test]
fn games_that_are_only_looked_at_cost_nothing() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, Checkers, "8");
    server.play("c3-d4");
    server
        .send("POST /api/open", "1. 32-28 * 1. 33-28 *")
        .json();
    for index in 0..2 {
        server.act(json!({ "do": "pick", "index": index }));
        server.act(
            json!({ "do": "new", "setup": { "game": "Checkers" }, "computer": [true, false] }),
        );
        server.until(|state| state["thinking"] == false);
    }
    assert_eq!(listed(&server, "")["total"], 1);
    assert_eq!(server.press("previous")["last"]["label"], "c3-d4");
}

#[test]
fn an_opened_game_joins_once_it_is_changed() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, Checkers, "");
    assert!(open(&server, "[White \"Ann\"] 1. 32-28 *")["file"].is_null());
    let id = server.play("33-28")["file"].clone();
    open(&server, "1. 11-15 *");
    assert_eq!(listed(&server, "filter=ann")["games"][0]["id"], id);
    server.act(json!({ "do": "open", "id": id, "mode": "study" }));
    assert!(server.record().starts_with("[Event") && server.record().contains("(1. 33-28)"));
}

#[test]
fn a_deleted_game_can_be_brought_back() {
    let sandbox = Sandbox::new();
    let args = "8 --name 'Zoë/..' --tag Date=2026.03.01";
    let server = Server::start(&sandbox, Checkers, args);
    let id = server.play("c3-d4")["file"].clone();
    let after = server.act(json!({ "do": "delete", "id": id }));
    assert!(after["last"].is_null() && sandbox.library().is_empty());
    assert_eq!(listed(&server, "deleted=true")["games"][0]["id"], id);
    server.act(json!({ "do": "restore", "id": id }));
    let copy = server.send(
        &format!("GET /api/games/record?id={}", id.as_str().unwrap()),
        "",
    );
    assert!(
        copy.head.contains("\"2026-03-01-zoe-casual-checkers.pdn\""),
        "{copy:?}"
    );
    assert_eq!(sandbox.library(), [copy.body]);
}

#[test]
fn an_id_reaches_no_file_outside_the_library() {
    let sandbox = Sandbox::new();
    sandbox.keep("../../own.pdn", "1. 11-15 *");
    let server = Server::start(&sandbox, Checkers, "");
    let absolute = format!("checkers/{}", sandbox.path("data/damson/own.pdn").display());
    for id in ["../own.pdn", "checkers/../../own.pdn", &absolute] {
        assert_eq!(
            server
                .send(&format!("GET /api/games/record?id={id}"), "")
                .status,
            422
        );
        server.refusal(json!({ "do": "delete", "id": id }));
    }
}

#[test]
fn a_download_has_the_whole_review() {
    let (sandbox, elsewhere) = (Sandbox::new(), Sandbox::new());
    let (server, before) = reviewed(&sandbox);
    let after = open(&Server::start(&elsewhere, Checkers, ""), &server.record());
    let remark = &after["review"]["remarks"][2];
    assert!(remark["mark"] == "??" && remark["words"].as_str().unwrap().contains("Better is"));
    assert_eq!(after["review"], before["review"]);
}

#[test]
fn a_review_outlasts_a_trial_move_and_its_deleted_line_stays_deleted() {
    let sandbox = Sandbox::new();
    let (server, state) = reviewed(&sandbox);
    server.act(json!({ "do": "go", "node": state["tree"][2]["children"][1] }));
    server.press("prune");
    server.step("last");
    assert_eq!(server.play("9-14")["review"]["remarks"][2]["mark"], "??");
    let record = server.record();
    drop(server);
    let server = Server::start(&sandbox, Checkers, "");
    assert_eq!(server.state()["review"]["running"], false);
    assert!(server.record() == record && !one_line(&record).contains("better move"));
}

#[test]
fn a_named_file_follows_its_game_through_any_restart() {
    let (sandbox, args) = (Sandbox::new(), "8 --save g.pdn");
    Server::start(&sandbox, Checkers, args).play("c3-d4");
    Server::start(&sandbox, Checkers, "").play("b6-a5");
    sandbox.run(Checkers, "--resume", "a3-b4\n");
    Server::start(&sandbox, Checkers, "10 --save h.pdn").play("b4-c5");
    Server::start(&sandbox, Checkers, args).play("h6-g5");
    assert!(
        sandbox
            .read("g.pdn")
            .contains("1. c3-d4 b6-a5 2. a3-b4 h6-g5 *")
    );
}

#[test]
fn a_server_that_is_killed_in_a_move_takes_its_file_back() {
    let (sandbox, mut random) = (Sandbox::new(), fastrand::Rng::with_seed(2));
    let mut acknowledged = 0;
    for _ in 0..20 {
        let server = Server::start(&sandbox, Checkers, "12 --save g.pdn");
        let state = server.state();
        assert!(state["live"].as_u64() >= Some(acknowledged) && state["problem"].is_null());
        let state = server.play(state["moves"][0]["label"].as_str().unwrap());
        assert_eq!(sandbox.read("g.pdn").replace('\n', " "), server.record());
        acknowledged = state["live"].as_u64().unwrap();
        let _unanswered =
            server.begin(&server.typing(state["moves"][0]["label"].as_str().unwrap()));
        std::thread::sleep(std::time::Duration::from_micros(random.u64(..6000)));
    }
}

#[test]
fn a_tree_of_any_shape_comes_back_after_a_restart() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, Checkers, "");
    open(
        &server,
        include_str!("../../data/faults/flat-variations-210.pdn"),
    );
    let before = server.play("b2-c3")["tree"].as_array().unwrap().len();
    let record = server.record();
    drop(server);
    let server = Server::start(&sandbox, Checkers, "");
    assert_eq!(server.state()["tree"].as_array().unwrap().len(), before);
    assert!(before > 300 && server.record() == record);
}

#[test]
fn a_late_click_or_a_bad_paste_costs_nothing() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, Checkers, "");
    let entries = super::records::open_all(&server, "1. 32-28 * 1. 33-28 *");
    assert_eq!(server.send("POST /api/open", "no game").status, 422);

    open(&server, "1. 11-15 (1. 9-13 22-18 (1... 21-17)) 99-1 *");
    assert_eq!(server.send("GET /api/collection", "").json(), entries);
    let state = server.play("9-13 21-17");
    let prune = json!({ "do": "prune", "serial": state["serial"], "node": state["node"] });
    server.act(prune.clone());
    assert!(server.refusal(prune).contains("position changed"));
    assert!(server.record().contains("(1. 9-13 22-18)"));
}

#[test]
fn analysis_writes_nothing_and_a_page_gets_only_what_has_changed() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, Checkers, "8");
    let known = server.play("c3-d4 b6-a5 a3-b4")["treeVersion"].clone();
    let line = format!("POST /api/action?known={}", known.as_str().unwrap());
    let change = server
        .send(&line, server.typing("h6-g5").to_string())
        .json();
    assert_eq!(
        (
            &change["treeBase"],
            change["tree"].as_array().unwrap().len()
        ),
        (&known, 2)
    );
    let first = server.analyse(true)["revision"].as_u64().unwrap();
    std::fs::remove_dir_all(sandbox.path("data")).unwrap();
    server.until(|state| state["revision"].as_u64() > Some(first + 2));
    assert!(!sandbox.path("data").exists());
}

#[test]
fn a_game_whose_file_is_damaged_is_kept_in_another() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, Checkers, "8 --save missing/g.pdn");
    let id = server.play("c3-d4")["file"].clone();
    sandbox.write(&format!("data/damson/games/{}", id.as_str().unwrap()), "");
    let state = server.state();
    assert!(state["file"] != id && sandbox.library().concat().contains("1. c3-d4"));
    assert_eq!(server.state()["revision"], state["revision"]);
}

#[test]
fn a_move_in_the_page_writes_the_games_file_alone() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, Checkers, "8");
    server.play("c3-d4");
    let state = sandbox.path("data/damson/web/checkers-casual-1.json");
    let written = || state.metadata().unwrap().modified().unwrap();
    let before = written();
    server.play("b6-a5 a3-b4");
    assert_eq!(written(), before);
    drop(server);
    assert_eq!(
        Server::start(&sandbox, Checkers, "8").state()["last"]["label"],
        "a3-b4"
    );
}
