use crate::pair::Pair;
use damson_site::Files;
use serde_json::{Value, json};

fn import(pair: &Pair, bytes: &[u8]) -> Result<Value, String> {
    let answer = pair.send("POST", "api/games/import", bytes)?;
    Ok(serde_json::from_str(&answer).unwrap())
}

fn export(pair: &Pair) -> String {
    pair.send("GET", "api/games/export", b"").unwrap()
}

/// A library with a game of every rule set, and two that are the same.
fn library() -> Pair {
    let mut pair = Pair::new(Files::new());
    for _ in 0..2 {
        pair.act(json!({ "do": "new", "setup": { "game": "Checkers" }, "names": ["Åse", "Иван"] }));
        pair.play("c3-d4");
    }
    for game in pair.get("api/state")["games"].as_array().unwrap() {
        for rules in game["ruleSets"].as_array().unwrap() {
            let setup = json!({ "game": game["name"], "rules": rules["name"] });
            pair.act(json!({ "do": "new", "setup": setup, "computer": [true, true], "level": 1 }));
            (0..6).for_each(|_| _ = pair.think());
        }
    }
    pair
}

#[test]
fn an_export_comes_back_whole_in_its_order_and_only_once() {
    let (first, second) = (library(), Pair::new(Files::new()));
    let (text, count) = (export(&first), first.get("api/games")["total"].clone());
    let imported = import(&second, text.as_bytes()).unwrap();
    assert_eq!(imported["added"], count, "{imported}");
    assert_eq!(export(&second), text);
    let resaved = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    for pair in [first, second] {
        let again = import(&pair, resaved.as_bytes()).unwrap();
        assert_eq!((&again["added"], &again["known"]), (&json!(0), &count));
    }
}

#[test]
fn a_faulty_game_is_counted_and_named_and_hides_no_other() {
    let pair = Pair::new(Files::new());
    let text = "[GameType \"21\"]\n1. 11-15 11-16 *\n\n[GameType \"21\"]\n1. 11-15 23-19 *\n";
    let imported = import(&pair, text.as_bytes()).unwrap();
    assert_eq!(
        (&imported["added"], &imported["faulty"]),
        (&json!(1), &json!(1))
    );
    assert!(
        imported["fault"].to_string().contains("11-16"),
        "{imported}"
    );
}

#[test]
fn nothing_to_export_or_import_is_refused_with_the_cause() {
    let pair = Pair::new(Files::new());
    let refusal = pair.send("GET", "api/games/export", b"").unwrap_err();
    assert_eq!(refusal, "you have no games yet");
    assert_eq!(
        import(&pair, b"\n").unwrap_err(),
        "there is no game in that"
    );
}
