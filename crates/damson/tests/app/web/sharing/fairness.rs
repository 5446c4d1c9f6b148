//! Nobody is held to what another did or meant.

use super::club::{Caller, Club};
use crate::support::Sandbox;
use serde_json::json;

#[test]
fn a_late_yes_to_a_take_back_does_not_agree_to_a_draw() {
    let sandbox = Sandbox::new();
    let club = Club::start(&sandbox, "");
    let [ada, bo, _] = club.party(json!({}));
    club.play(&ada, "c3-d4");
    club.play(&bo, "h6-g5");
    club.press(&ada, "undo").json();
    club.play(&ada, "a3-b4");
    club.press(&ada, "draw").json();
    let accept = |wish| club.post(&bo, "action", json!({ "do": "accept", "wish": wish }));
    assert_eq!(accept("undo").status, 422);
    assert_eq!(club.state(&bo)["over"], false);
    assert_eq!(accept("draw").json()["over"], true);
}

#[test]
fn a_rematch_has_the_name_of_whoever_has_taken_the_seat_since() {
    let sandbox = Sandbox::new();
    let club = Club::start(&sandbox, "");
    let [ada, bo, _] = club.party(json!({}));
    club.play(&ada, "c3-d4");
    club.press(&bo, "resign").json();
    club.as_host("POST /api/shared/1/withdraw", json!({ "link": 1 }))
        .json();
    let cy = Caller::of(&club.games()[0]["links"][1], "7");
    assert_eq!(club.join(&cy, "Cy").json()["names"], json!(["Ada", "Bo"]));
    for player in [&ada, &cy] {
        club.post(player, "action", json!({ "do": "rematch", "how": "swap" }))
            .json();
    }
    assert_eq!(club.state(&cy)["names"], json!(["Cy", "Ada"]));
}

#[test]
fn a_watcher_cannot_set_the_game_a_long_sum() {
    let sandbox = Sandbox::new();
    let club = Club::start(&sandbox, "");
    let [.., watcher] = club.party(json!({}));
    let status = |squares: &[usize]| {
        let piece = |square| json!({ "square": square, "side": square % 2, "kind": 1 });
        let board = json!({ "pieces": Vec::from_iter(squares.iter().map(piece)), "turn": 0 });
        let picture = json!({ "setup": { "size": [8, 8] }, "board": board });
        club.post(&watcher, "position", picture).status
    };
    assert_eq!(status(&[8, 10, 17, 19, 21]), 200);
    assert_eq!(status(&[8, 10, 17, 19, 21, 23]), 422);
}
