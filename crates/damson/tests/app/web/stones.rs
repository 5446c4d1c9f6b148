//! The examples' kinds of stone, through the routes.

use super::server::Server;
use crate::stones::Example;
use crate::support::Sandbox;
use serde_json::{Value, json};

/// The state after the move of `example`.
fn played(example: &Example) -> Value {
    let (sandbox, before) = (Sandbox::new(), example.before);
    let args = format!("--position '{before}' --web --no-open --port 0");
    Server::spawn(example.command(&sandbox, &args)).play(example.typed)
}

#[test]
fn each_stone_moves_and_has_a_look_of_its_own() {
    for example in Example::ALL {
        let position = played(&example)["position"].take();
        assert_eq!(position["text"], example.after);
        let drawn =
            |kind: usize| ["radius", "mark"].map(|it| &position["profile"]["looks"][kind][it]);
        assert!(drawn(2) != drawn(0) && drawn(2) != drawn(1));
    }
}

#[test]
fn a_hop_says_which_stone_changed() {
    let hop = played(&Example::ARMOURED)["last"]["hops"][0].take();
    assert_eq!(
        hop["changed"],
        json!([{ "square": 3, "side": 1, "kind": 0 }])
    );
    assert_eq!(hop["removed"], json!([2, 6]));
}
