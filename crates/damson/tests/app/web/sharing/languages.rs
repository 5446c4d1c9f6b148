//! Two players at one game, each in their own language.

use super::club::{Caller, Club};
use crate::support::Sandbox;
use crate::web::languages::Reader;
use crate::web::server::Reply;
use serde_json::{Value, json};

fn in_pseudo(club: &Club, caller: &Caller, method: &str, route: &str, body: Value) -> Reply {
    let line = format!("{method} /api/shared/{}/{route}", caller.game);
    let bearer = format!("Authorization: Bearer {}", caller.key);
    let headers = ["Host: localhost", "Accept-Language: en-XA", &bearer];
    club.server
        .raw(&line, &headers, body.to_string().as_bytes())
}

#[test]
fn each_player_hears_of_the_end_in_their_own_language() {
    let sandbox = Sandbox::new();
    let club = Club::start(&sandbox, "");
    let [ada, bo, _] = club.party(json!({ "clock": "60+3" }));
    let ask = |method, route: &str| in_pseudo(&club, &bo, method, route, json!({}));
    let before = club.play(&ada, "11-15")["revision"].take();
    let english = club.press(&ada, "resign").json();
    let pseudo = ask("GET", &format!("state?after={before}")).json();
    Reader::check(&pseudo, "state");
    assert!(pseudo["result"]["verdict"].as_str().unwrap().contains('⟦'));
    assert_eq!(english["result"]["verdict"], "White wins");
    assert_eq!(club.state(&ada)["result"], english["result"]);
    Reader::check_refusal(&ask("POST", "action"));
    Reader::check_refusal(&ask("GET", "record?round=7"));
}

#[test]
fn the_hosts_list_is_said_for_each_page() {
    let sandbox = Sandbox::new();
    let mut club = Club::start(&sandbox, "");
    let [ada, ..] = club.party(json!({}));
    club.play(&ada, "11-15");
    club.press(&ada, "resign").json();
    club.server.language = Some("en-XA");
    let list = club.server.send("GET /api/shared", "").json();
    Reader::check(&list, "list");
    assert!(list["games"][0]["verdict"].is_string());
    assert_eq!(club.games()[0]["colours"], json!(["Red", "White"]));
    let stranger = Caller::new(ada.game, &"0".repeat(32));
    Reader::check_refusal(&in_pseudo(&club, &stranger, "GET", "state", json!({})));
}
