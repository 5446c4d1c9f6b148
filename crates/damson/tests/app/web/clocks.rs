//! The server's clock.

use super::server::Server;
use crate::clocks::seconds_saved;
use crate::support::Program::Checkers;
use crate::support::Sandbox;
use serde_json::{Value, json};
use std::time::Duration;

#[test]
fn a_flag_falls_with_no_request_and_wakes_the_pages() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, Checkers, "8 --clock 0.2s");
    assert_eq!(server.state()["clock"]["left"], json!([200, 200]));
    server.play("c3-d4");
    let state = server.until(|state| state["over"] == true);
    assert_eq!(state["outcome"]["reason"], "Time forfeit");
    assert_eq!(state["clock"]["left"], json!([200, 0]));
    assert!(sandbox.library()[0].contains("Time forfeit"));
}

#[test]
fn a_paused_clock_outlasts_the_server_to_the_millisecond() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, Checkers, "8 --clock 60+1");
    server.play("c3-d4");
    let paused = server.act(json!({"do": "pause", "on": true}));
    drop(server);
    let server = Server::start(&sandbox, Checkers, "8 --clock 60+1");
    assert_eq!(server.state()["clock"], paused["clock"]);
    let resumed = server.act(json!({"do": "pause", "on": false}));
    assert_eq!(resumed["clock"]["running"], 1);
}

#[test]
fn two_programs_that_both_count_the_time_still_share_one_game() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, Checkers, "8 --clock 60");
    server.play("c3-d4");
    sandbox.run(Checkers, "--resume", "moves\nquit\n");
    let has_run =
        |record: &String| record.contains("DamsonClock") && seconds_saved(record) < 3599.5;
    while !sandbox.library().iter().any(has_run) {
        std::thread::sleep(Duration::from_millis(20));
    }
    assert_eq!(server.play("b6-a5")["problem"], json!(null));
    assert_eq!(sandbox.library().len(), 1);
}

#[test]
fn a_new_game_has_the_control_that_it_asks_for() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, Checkers, "8 --clock 1+0");
    let state = server.act(new_game(Some("3+2")));
    assert_eq!(state["clock"]["control"]["text"], "3+2");
    let refusal = server.refusal(new_game(Some("soon")));
    assert!(refusal.contains("not a time control"));
    assert_eq!(server.act(new_game(None))["clock"], json!(null));
    let refusal = server.refusal(json!({"do": "pause", "on": true}));
    assert!(refusal.contains("no clock"));
}

fn new_game(clock: Option<&str>) -> Value {
    let setup = json!({"game": "Fission", "rules": "original", "size": [6, 4]});
    json!({"do": "new", "setup": setup, "clock": clock})
}
