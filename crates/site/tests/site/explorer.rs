use crate::pair::Pair;
use damson_site::Files;
use serde_json::{Value, json};

fn first_move(pair: &Pair, source: &str) -> Value {
    let question = json!({ "source": source }).to_string();
    let ask = || {
        pair.send("POST", "api/explorer", question.as_bytes())
            .unwrap()
    };
    let found = || serde_json::from_str::<Value>(&ask()).unwrap()["found"].take();
    let found = std::iter::repeat_with(found)
        .find(Value::is_object)
        .unwrap();
    json!([
        found["moves"][0]["label"],
        found["moves"][0]["results"]["unfinished"]
    ])
}

#[test]
fn own_games_and_an_opened_file_are_explored_with_no_database() {
    let (pair, setup) = (
        Pair::new(Files::new()),
        json!({ "game": "Checkers", "rules": "english" }),
    );
    pair.act(json!({ "do": "new", "setup": setup }));
    pair.play("9-14");
    let (pair, file) = (pair.reloaded(), "[GameType \"21\"] 11-15 *\n\n".repeat(300));
    pair.act(json!({ "do": "step", "to": "first" }));
    pair.send("POST", "api/open", file.as_bytes()).unwrap();
    assert_eq!(first_move(&pair, "own"), json!(["9-14", 1]));
    assert_eq!(first_move(&pair, "opened"), json!(["11-15", 300]));
    assert_eq!(pair.get("api/explorer/sources")["mayAdd"], false);
}
