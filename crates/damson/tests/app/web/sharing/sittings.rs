//! All the games between two seats, and the server that they belong to.

use super::club::{Caller, Club};
use crate::support::{Sandbox, one_line};
use serde_json::{Value, json};

fn rematch(club: &Club, players: [&Caller; 2]) {
    for player in players {
        (club.post(player, "action", json!({ "do": "rematch", "how": "swap" }))).json();
    }
}

fn blunder_and_review(club: &Club, players: [&Caller; 2]) {
    let moves = ["9-13", "24-20", "13-17", "22x13"];
    for (player, text) in players.into_iter().cycle().zip(moves) {
        club.play(player, text);
    }
    club.press(players[0], "resign").json();
    club.press(players[0], "review").json();
}

fn turn_to(club: &Club, caller: &Caller, round: Value) -> Value {
    club.post(caller, "round", json!({ "round": round })).json()
}

#[test]
fn a_review_goes_on_through_a_rematch_and_its_game_stays_in_reach() {
    let sandbox = Sandbox::new();
    let club = Club::start(&sandbox, "");
    let [ada, bo, watcher] = club.party(json!({}));
    blunder_and_review(&club, [&ada, &bo]);
    rematch(&club, [&ada, &bo]);
    sandbox.until_kept("13-17??");
    // The library is written first, and an answer comes only after the whole save.
    club.state(&ada);
    drop(club);
    let club = Club::start(&sandbox, "");
    let record = club.get(&watcher, "record?round=0").body;
    assert!(record.contains("13-17??"), "{record}");
    let review = &turn_to(&club, &ada, json!(0))["review"];
    assert_eq!(review["remarks"][2]["mark"], "??");
    let earlier = json!([{ "round": 0, "names": ["Ada", "Bo"], "winner": 1 }]);
    assert_eq!(club.state(&bo)["shared"]["earlier"], earlier);
    assert_eq!(club.games()[0]["series"]["wins"], json!([1, 0]));
}

#[test]
fn the_reviews_of_two_rounds_both_reach_their_end() {
    let sandbox = Sandbox::new();
    let club = Club::start(&sandbox, "");
    let [ada, bo, _] = club.party(json!({}));
    blunder_and_review(&club, [&ada, &bo]);
    rematch(&club, [&ada, &bo]);
    blunder_and_review(&club, [&bo, &ada]);
    turn_to(&club, &ada, json!(0));
    for player in [&ada, &bo] {
        let state = club.until(player, |state| state["review"]["running"] == false);
        assert_eq!(state["review"]["remarks"][2]["mark"], "??");
    }
}

#[test]
fn an_earlier_game_gives_no_way_into_the_present_one() {
    let sandbox = Sandbox::new();
    let club = Club::start(&sandbox, "");
    let [ada, bo, _] = club.party(json!({}));
    club.play(&ada, "11-15");
    club.press(&bo, "resign").json();
    rematch(&club, [&ada, &bo]);
    club.play(&bo, "9-13");
    turn_to(&club, &ada, json!(0));
    assert_eq!(club.press(&ada, "resign").status, 422);
    club.press(&ada, "review").json();
    club.until(&ada, |state| state["review"]["running"] == false);
    assert_eq!(club.get(&ada, "record?round=1").status, 422);
    assert!(turn_to(&club, &ada, json!(null))["review"].is_null());
    assert_eq!(club.get(&ada, "record").status, 403);
    assert_eq!(club.press(&ada, "review").status, 403);
    club.play(&ada, "22-18");
}

#[test]
fn a_result_with_no_move_and_its_winner_are_kept() {
    let sandbox = Sandbox::new();
    let club = Club::start(&sandbox, "");
    let [ada, ..] = club.party(json!({}));
    club.press(&ada, "resign").json();
    (club.as_host("POST /api/shared/1/withdraw", json!({ "link": 1 }))).json();
    assert_eq!(club.games()[0]["names"], json!(["Ada", "Bo"]));
    club.as_host("POST /api/shared/1/close", json!({})).json();
    let record = one_line(&sandbox.library().concat());
    assert!(record.contains("[White \"Bo\"]") && record.contains("Red resigns"));
}

#[test]
fn the_clock_of_an_empty_seat_is_held() {
    let sandbox = Sandbox::new();
    let club = Club::start(&sandbox, "");
    let [ada, ..] = club.party(json!({ "clock": "5+0" }));
    club.play(&ada, "11-15");
    (club.as_host("POST /api/shared/1/withdraw", json!({ "link": 1 }))).json();
    let held = club.state(&ada)["clock"].take();
    std::thread::sleep(std::time::Duration::from_millis(50));
    assert!(held["running"].is_null() && club.state(&ada)["clock"] == held);
    let newcomer = Caller::of(&club.games()[0]["links"][1], "c");
    assert_eq!(club.join(&newcomer, "Cy").json()["clock"]["running"], 1);
}

#[test]
fn a_port_gets_its_own_games_back_and_no_other_takes_them() {
    let sandbox = Sandbox::new();
    let [first, second] = [(); 2].map(|()| Club::start(&sandbox, ""));
    let ([ada, ..], [cy, ..]) = (first.party(json!({})), second.party(json!({})));
    let ports = [&first, &second].map(|club| format!("--port {}", club.server.port()));
    drop((first, second));
    Club::start(&sandbox, &ports[1]).play(&cy, "9-13");
    Club::start(&sandbox, &ports[0]).play(&ada, "11-15");
    let mut other = Club::start(&sandbox, "");
    assert!(other.games().is_empty() && other.server.notice("stay with").contains(&ports[0]));
    assert_eq!(
        Club::start(&sandbox, &ports[0]).state(&ada)["last"]["label"],
        "11-15"
    );
}
