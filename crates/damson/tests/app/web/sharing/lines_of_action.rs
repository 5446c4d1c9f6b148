//! The example of a third game, between devices.

use super::club::{Caller, Club};
use crate::lines_of_action::Example;
use crate::support::Sandbox;
use serde_json::json;

#[test]
fn two_devices_play_it_on_the_clock_across_a_restart() {
    let sandbox = Sandbox::new();
    let start = || Club::of(Example::serve(&sandbox, "--share 127.0.0.1"));
    let club = start();
    let plan = json!({ "setup": { "game": "Lines of Action" }, "clock": "5+3" });
    club.as_host("POST /api/shared", plan).json();
    let links = club.games()[0]["links"].take();
    let [black, white] = [0, 1].map(|at| Caller::of(&links[at], &at.to_string()));
    club.join(&black, "Ada").json();
    club.join(&white, "Bo").json();
    assert_eq!(club.play(&black, "c1xa3")["clock"]["running"], 1);
    club.play(&white, "h2-f2");
    club.state(&black);
    drop(club);
    let state = start().state(&black);
    assert_eq!(state["last"]["label"], "h2-f2");
    assert_eq!(state["totals"]["counts"], json!([12, 11]));
}
