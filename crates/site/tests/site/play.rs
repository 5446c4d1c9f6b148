use crate::pair::Pair;
use damson_site::Files;
use serde_json::json;

#[test]
fn the_computer_finishes_a_game_under_every_rule_set() {
    let mut pair = Pair::new(Files::new());
    for game in pair.get("api/state")["games"].as_array().unwrap() {
        for rules in game["ruleSets"].as_array().unwrap() {
            let setup = json!({ "game": game["name"], "rules": rules["name"] });
            pair.act(json!({ "do": "new", "setup": setup, "computer": [true, true], "level": 1 }));
            while pair.think() {}
            assert_eq!(pair.get("api/state")["over"], true, "{setup}");
        }
    }
}

#[test]
fn a_hint_and_a_review_cross_between_the_workers() {
    let mut pair = Pair::new(Files::new());
    let setup = json!({ "game": "Checkers", "rules": "english", "position": "B:WK23:BK14" });
    pair.act(json!({ "do": "new", "setup": setup }));
    pair.play("14-18");
    pair.act(json!({ "do": "hint" }));
    pair.think();
    let hint = pair.get("api/state")["advice"]["words"].to_string();
    assert!(hint.contains("23x14"), "{hint}");
    pair.play("23x14");
    pair.act(json!({ "do": "review" }));
    pair.think();
    assert_eq!(
        pair.get("api/state")["review"]["remarks"][0]["fault"],
        "blunder"
    );
}

#[test]
fn the_next_visit_has_the_game_the_names_and_the_library() {
    let pair = Pair::new(Files::new());
    for (game, names) in [("Fission", ["Ada", "Bo"]), ("Checkers", ["Cy", "Di"])] {
        pair.act(json!({ "do": "new", "setup": { "game": game }, "names": names }));
        pair.play(pair.get("api/state")["moves"][0]["label"].as_str().unwrap());
    }
    let next = pair.reloaded();
    assert_eq!(next.get("api/games")["total"], 2);
    assert_eq!(next.get("api/games"), pair.get("api/games"));
    for part in ["position", "people", "previous", "file", "fresh"] {
        assert_eq!(
            next.get("api/state")[part],
            pair.get("api/state")[part],
            "{part}"
        );
    }
}

#[test]
fn a_state_that_a_later_release_stored_is_set_aside_with_an_alert() {
    let files = Files::new();
    files.load(
        "/web/checkers-casual-1.json",
        br#"{"version":99}"#.to_vec(),
        0.0,
    );
    let pair = Pair::new(files);
    assert!(pair.host.take_notices().contains("needs a newer Damson"));
    let kept = pair
        .files
        .take_changes()
        .into_iter()
        .filter_map(|it| it.bytes);
    assert_eq!(kept.collect::<Vec<_>>(), [br#"{"version":99}"#]);
}
