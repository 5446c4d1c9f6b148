//! Variations, analysis and review.

use super::server::Server;
use crate::support::Program::Checkers;
use crate::support::Sandbox;
use serde_json::json;

#[test]
fn an_earlier_position_takes_moves_only_in_analysis() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, Checkers, "--rules english");
    server.play("11-15 23-19");
    server.step("back");
    assert!(server.refusal(server.typing("22-18")).contains("Analysis"));
    server.analyse(true);
    server.play("22-18 15x22");
    let record = server.record();
    assert!(record.contains("23-19 (1... 22-18 2. 15x22)"), "{record}");
    assert_eq!(server.analyse(false)["last"]["label"], "23-19");
}

#[test]
fn analysis_past_the_last_move_leaves_the_game_alone() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, Checkers, "--rules english");
    let live = server.play("11-15")["live"].clone();
    server.analyse(true);
    assert_eq!(server.play("22-18")["live"], live);
    assert!(server.record().contains("1. 11-15 (1. 11-15 22-18) *"));
    server.step("first");
    assert_eq!(server.step("last")["node"], live);
    assert_eq!(server.step("forward")["last"]["label"], "22-18");
    server.analyse(false);
    assert_eq!(server.step("forward")["node"], live);
}

#[test]
fn a_variation_can_be_deleted_or_made_the_game() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, Checkers, "--rules english");
    server.play("11-15 23-19");
    server.analyse(true);
    assert!(server.refusal(json!({ "do": "prune" })).contains("part of"));
    server.step("first");
    let deleted = server.play("9-13 22-18")["node"].clone();
    assert_eq!(server.press("prune")["node"], 0);
    server.refusal(json!({ "do": "go", "node": deleted }));
    server.play("10-14");
    assert_eq!(server.press("promote")["analysing"], false);
    assert!(server.record().contains("1. 10-14 (1. 11-15 23-19) *"));
}

#[test]
fn scores_are_the_first_movers() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, Checkers, "--rules english --position W:WK29:BK25");
    server.analyse(true);
    let state = server.until(|state| !state["analysis"].is_null());
    let best = &state["analysis"]["lines"][0];
    assert_eq!(best["moves"], json!(["29x22"]));
    assert_eq!(best["score"], "White wins in 1");
    assert_eq!(best["chances"], 0.0);
}

#[test]
fn a_review_marks_a_blunder_and_adds_the_better_line() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, Checkers, "--rules english --position B:WK23:BK14");
    server.play("14-18 23x14");
    server.press("review");
    let state = server.until(|state| state["review"]["running"] == false);
    let remarks = &state["review"]["remarks"];
    assert_eq!(remarks[0]["fault"], "blunder");
    assert!(remarks[1]["fault"].is_null());
    let record = crate::support::one_line(&server.record());
    for part in ["1. 14-18?? {Blunder", "} (1. 14-", "{The better move"] {
        assert!(record.contains(part), "{part}: {record}");
    }
}

#[test]
fn the_command_and_the_page_give_the_same_review() {
    let sandbox = Sandbox::new();
    let game = "[GameType \"21\"] 1. 11-15 23-19 2. 15-18 22x15 *";
    let server = Server::start(&sandbox, Checkers, "");
    server.send("POST /api/open", game).json();
    server.act(json!({ "do": "review", "effort": "quick" }));
    let review = server.until(|state| state["review"]["running"] == false)["review"].clone();
    let printed = sandbox.run(Checkers, "review - --quick", game).out;
    let moves = |record: &str| crate::support::one_line(record.split_once("1. 11-15").unwrap().1);
    assert_eq!(moves(&server.record()).trim(), moves(&printed).trim());
    let (node, words) = (
        &review["remarks"][2]["node"],
        "The game turned on 2. 15-18.",
    );
    assert_eq!(review["turn"], json!({ "node": node, "words": words }));
    assert_eq!([&review["skipped"], &review["done"]], [0, 4]);
    let [red, white] = [0, 1].map(|side| review["accuracy"][side].as_u64().unwrap());
    assert!(red <= 50 && white > 80 && printed.contains(&format!(" {red}%.")));
}
