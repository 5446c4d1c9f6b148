//! The explorer's and the diagrams' routes.

use super::server::Server;
use crate::explorer::with_club;
use crate::support::Program::Checkers;
use crate::support::Sandbox;
use serde_json::{Value, json};

/// Asks as the page does, until the games are indexed.
fn explore(server: &Server, question: &Value) -> Value {
    let ask = || server.send("POST /api/explorer", question.to_string());
    let mut answers = std::iter::repeat_with(|| ask().json()["found"].take());
    answers.find(Value::is_object).unwrap()
}

fn labels(found: &Value) -> Vec<&str> {
    let moves = found["moves"].as_array().unwrap().iter();
    moves.map(|it| it["label"].as_str().unwrap()).collect()
}

#[test]
fn a_collection_of_the_terminal_is_walked_and_its_game_opened_at_the_position() {
    let sandbox = with_club();
    sandbox.run(Checkers, "collections --add Club club.pdn", "");
    let server = Server::start(&sandbox, Checkers, "--rules english");
    server.play("11-15");
    let mut question = json!({ "source": "added:Club", "player": "cy", "side": 0 });
    let found = explore(&server, &question);
    assert_eq!(labels(&found).len(), 2);
    (question["place"], question["details"]) = (json!(0), json!("another game"));
    let open = |question: &Value| server.send("POST /api/explorer/open", question.to_string());
    assert_eq!(open(&question).status, 422);
    question["details"] = found["games"][0]["details"].clone();
    let state = open(&question).json();
    assert_eq!(
        (&state["names"][0], &state["last"]["label"]),
        (&json!("Cy"), &json!("11-15"))
    );
    assert!(state["fault"].as_str().unwrap().contains("1-32"));
}

#[test]
fn a_file_that_the_page_adds_is_there_for_the_terminal() {
    let (sandbox, club) = (Sandbox::new(), include_str!("../../data/club.pdn"));
    let server = Server::start(&sandbox, Checkers, "8");
    let add = |query, body| server.send(&format!("POST /api/explorer/add?{query}"), body);
    assert_eq!(
        add("name=../Club", club).json()["added"],
        json!(["../Club"])
    );
    assert_eq!(
        [
            add("name=Bad", "1. 1-50 *").status,
            add("name=", club).status
        ],
        [422; 2]
    );
    let run = sandbox.run(Checkers, "explore --collection ../Club", "");
    assert!(run.out.contains("11-15"), "{run:?}");
    let left = server.send("POST /api/explorer/remove", r#"{"name":"../Club"}"#);
    assert_eq!(left.json()["added"], json!([]));
}

/// The names of the files of games beside the list of collections.
fn copies(sandbox: &Sandbox) -> Vec<String> {
    let entries = std::fs::read_dir(sandbox.path("data/damson/collections/checkers")).unwrap();
    let names = entries.map(|it| it.unwrap().file_name().into_string().unwrap());
    names.filter(|name| name.ends_with(".pdn")).collect()
}

#[test]
fn a_copy_goes_with_the_last_collection_that_needs_it() {
    let (sandbox, club) = (Sandbox::new(), include_str!("../../data/club.pdn"));
    let server = Server::start(&sandbox, Checkers, "8");
    let add = |name, body| server.send(&format!("POST /api/explorer/add?name={name}"), body);
    for (name, body) in [
        ("One", "[GameType \"21\"] 12-16 *"),
        ("One", club),
        ("Two", club),
    ] {
        add(name, body);
        assert_eq!(copies(&sandbox).len(), 1);
    }
    server.send("POST /api/explorer/remove", r#"{"name":"one"}"#);
    let run = sandbox.run(Checkers, "explore --collection Two", "");
    assert!(run.out.contains("11-15"), "{run:?}");
    sandbox.run(Checkers, "collections --remove Two", "");
    assert_eq!(copies(&sandbox), [""; 0]);
}

#[test]
fn a_users_file_and_an_edited_copy_outlast_their_collections() {
    let (sandbox, club) = (with_club(), include_str!("../../data/club.pdn"));
    let server = Server::start(&sandbox, Checkers, "8");
    server.send("POST /api/explorer/add?name=Edited", club);
    let [edited, own] = [&copies(&sandbox)[0], "own.pdn"]
        .map(|name| format!("data/damson/collections/checkers/{name}"));
    sandbox.write(&edited, club.repeat(2));
    sandbox.write(&own, club);
    let run = |args: &str| sandbox.run(Checkers, &format!("collections {args}"), "");
    run(&format!("--add Own club.pdn {own}"));
    for name in ["Edited", "Own"] {
        assert_eq!(run(&format!("--remove {name}")).status, 0);
    }
    for name in [&edited, &own, "club.pdn"] {
        assert!(sandbox.path(name).exists(), "{name}");
    }
}

#[test]
fn the_opened_file_is_followed_as_another_takes_its_place() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, Checkers, "--rules english");
    let question = json!({ "source": "opened" });
    server.send(
        "POST /api/open",
        include_str!("../../data/club.pdn").repeat(60),
    );
    let found = explore(&server, &question);
    assert_eq!(
        found["results"],
        json!({ "wins": [60, 60], "draws": 60, "unfinished": 60 })
    );
    assert_eq!(found["kinds"][1]["setup"]["rules"], "international");
    server.send("POST /api/open", "[GameType \"21\"] 12-16 *\n\n".repeat(2));
    assert_eq!(labels(&explore(&server, &question)), ["12-16"]);
}

#[test]
fn the_board_and_the_opened_problems_are_downloads() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, Checkers, "--rules english");
    let drawn = sandbox.run(Checkers, "diagram --rules english --numbers --flip", "");
    server.press("flip");
    assert_eq!(server.send("GET /api/diagram", "").body, drawn.out);
    assert_eq!(server.send("GET /api/diagram/sheet", "").status, 422);
    let problems = "B:W32:B1\nW:W31:B2\n";
    server.send("POST /api/open", problems);
    let sheet = sandbox.run(Checkers, "diagram -", problems).out;
    assert_eq!(server.send("GET /api/diagram/sheet", "").body, sheet);
}

fn search(server: &Server, form: &Value) -> Value {
    let ask = || server.send("POST /api/search", form.to_string());
    let mut answers = std::iter::repeat_with(|| ask().json());
    let mut last = answers.find(|it| it["indexing"].is_null()).unwrap();
    last["found"].take()
}

#[test]
fn a_search_is_paged_and_opens_a_game_where_it_first_fits() {
    let sandbox = with_club();
    sandbox.run(Checkers, "collections --add Club club.pdn", "");
    let server = Server::start(&sandbox, Checkers, "8");
    let mut form =
        json!({ "source": "added:Club", "pattern": "B13,15:E9", "count": 1, "place": 1 });
    let found = search(&server, &form);
    assert_eq!(found["matching"], 3);
    assert_eq!(found["winners"][2]["result"], "Black");
    let game = json!({ "players": "Bo - Reh, Ann", "details": "Club night, 1/2-1/2, 2 moves", "place": "after 2. 11-15" });
    assert_eq!(found["games"], json!([game]));
    let open = |form: &Value| server.send("POST /api/search/open", form.to_string());
    assert_eq!(open(&form).status, 422);
    form["details"] = game["details"].clone();
    assert_eq!(open(&form).json()["last"]["label"], "11-15");
    form["date"] = json!("1/2/1995");
    let refused = server.send("POST /api/search", form.to_string());
    assert_eq!(refused.status, 422);
}

#[test]
fn a_pattern_goes_from_a_drawing_to_text_and_back() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, Checkers, "8");
    let setup = json!({ "game": "Checkers", "rules": "international" });
    let send = |body: Value| server.send("POST /api/search/pattern", body.to_string());
    let pieces = json!([{ "square": 1, "side": 0, "kind": 1 }]);
    let both = json!({ "text": "WK1:E2", "pieces": pieces, "empty": [3] });
    assert_eq!(
        send(json!({ "setup": setup, "pieces": pieces, "empty": [3] })).json(),
        both
    );
    assert_eq!(
        send(json!({ "setup": setup, "text": "e2:wk1" })).json(),
        both
    );
    assert_eq!(send(json!({ "setup": setup, "empty": [100] })).status, 422);
}
