//! Each page is answered in its own language.

use super::server::{Reply, Server};
use crate::language::{bypassed, is_cut_off};
use crate::support::Program::{self, Checkers, Fission};
use crate::support::Sandbox;
use serde_json::{Value, json};

/// A page in the pseudo-language, which checks all that it is told.
pub(super) struct Reader(Server);

impl Reader {
    /// The fields that hold names for programs, or the words of a record.
    const DATA: &str = "permits lines goal mark tone course daily wish remarks.fault switchedOn needs \
                        switches.name ruleSets.name id file links names";
    /// The names in these tests' records, and the words that are typed.
    const WORDS: &str = "Ann Bo Cy Ada Club level own opened added name id localhost";
    const BLUNDER: &str = "9-13 24-20 13-17 22x13 11-15";
    const GAMES: &str = "[Event \"Club\"]\n[White \"Ann\"]\n[Black \"Bo\"]\n\n1. 11-15 23-19 *\n\n\
                         [FEN \"B:W18:B14\"]\n\n1. 14x23 *\n\n[Round \"1\"]\n\n1. 11-15 1-32 *\n";

    fn start(sandbox: &Sandbox, program: Program, args: &str) -> Self {
        let mut server = Server::start(sandbox, program, args);
        server.language = Some("xx, en-XA;q=0.9");
        Self(server)
    }

    /// Fails if any word in `value`, which is at `path` in an answer, has bypassed the catalogue.
    pub(super) fn check(value: &Value, path: &str) {
        let is_data = |field: &str| path.ends_with(&format!(".{field}"));
        match value {
            Value::String(_) if Self::DATA.split(' ').any(is_data) => {}
            // A colour for drawing, such as #ffffff.
            Value::String(text) if text.starts_with('#') => {}
            Value::String(text) => Self::check_text(text, path),
            Value::Array(items) => items.iter().for_each(|it| Self::check(it, path)),
            Value::Object(fields) => {
                for (name, field) in fields {
                    Self::check(field, &format!("{path}.{name}"));
                }
            }
            _ => {}
        }
    }

    fn check_text(text: &str, place: &str) {
        let words = bypassed(text, &[Self::WORDS, "casual standard"]);
        assert!(words.is_empty() && !is_cut_off(text), "{place}: {text}");
    }

    pub(super) fn check_refusal(reply: &Reply) {
        assert!(reply.status >= 400, "{reply:?}");
        assert!(reply.body.starts_with('⟦'), "{reply:?}");
        Self::check_text(&reply.body, "a refusal");
    }

    fn send(&self, line: &str, body: impl ToString) -> Value {
        let answer = self.0.send(line, body.to_string()).json();
        Self::check(&answer, line);
        answer
    }

    fn act(&self, action: Value) -> Value {
        self.send("POST /api/action", action)
    }

    fn until(&self, is_ready: impl Fn(&Value) -> bool) -> Value {
        self.0.until(|state| {
            Self::check(state, "state");
            is_ready(state)
        })
    }

    fn is_refused(&self, line: &str, body: impl ToString) {
        Self::check_refusal(&self.0.send(line, body.to_string()));
    }

    /// Checks the text of an HTML or SVG file, outside its tags and styles.
    fn read_markup(&self, line: &str) {
        let file = self.0.send(line, "").body;
        let parts = file.split('<').filter(|it| !it.starts_with("style"));
        let text = String::from_iter(parts.filter_map(|it| Some(it.split_once('>')?.1)));
        assert!(text.contains('⟦'), "{file}");
        Self::check_text(&text, line);
    }
}

fn is_said(value: &Value) -> bool {
    value.as_str().is_some_and(|it| it.starts_with('⟦'))
}

#[track_caller]
fn assert_said(value: &Value) {
    assert!(is_said(value), "{value}");
}

#[test]
fn both_games_are_played_to_their_end_in_the_pseudo_language() {
    for (program, args) in [(Checkers, "--rules english"), (Fission, "6 6")] {
        let sandbox = Sandbox::new();
        let page = Reader::start(&sandbox, program, &format!("{args} --clock 60+3"));
        let state = page.act(json!({ "do": "hint" }));
        page.until(|state| is_said(&state["advice"]["words"]));
        Reader::check_refusal(&page.0.attempt(&page.0.typing("a1-a2")));
        page.act(page.0.typing(state["moves"][0]["label"].as_str().unwrap()));
        assert_said(&page.act(json!({ "do": "pause", "on": true }))["locked"]);
        page.act(json!({ "do": "pause", "on": false }));
        assert_said(&page.act(json!({ "do": "resign" }))["result"]["reason"]);
        page.act(json!({ "do": "analyse", "on": true }));
        page.act(json!({ "do": "step", "to": "first" }));
        page.until(|state| state["analysis"]["lines"][0].is_object());
        assert_said(&page.send("GET /api/games", "")["games"][0]["result"]);
        page.read_markup("GET /api/diagram");
    }
}

#[test]
fn a_review_and_the_previous_game_are_said_again_after_a_restart() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, Checkers, "--rules english");
    server.play("11-15");
    server.act(json!({ "do": "new", "setup": { "game": "Checkers", "rules": "english" } }));
    server.play(Reader::BLUNDER);
    server.press("review");
    let english = server.until(|state| state["review"]["running"] == false);
    drop(server);
    let mut page = Reader::start(&sandbox, Checkers, "");
    let state = page.send("GET /api/state", "");
    assert_said(&state["review"]["remarks"][2]["words"]);
    assert_said(&state["previous"]);
    page.0.language = None;
    assert_eq!(page.0.state()["review"], english["review"]);
}

#[test]
fn a_review_from_an_earlier_version_still_shows() {
    let sandbox = Sandbox::new();
    let page = Reader::start(&sandbox, Checkers, "8");
    page.send("POST /api/open", include_str!("../../data/web/game-2.pdn"));
    let state = page.0.state();
    let blunder = &state["review"]["remarks"][2];
    assert_eq!(blunder["mark"], "??");
    let words = blunder["words"].as_str().unwrap();
    assert!(words.contains("wins two men for one"), "{words}");
}

#[test]
fn files_are_listed_opened_and_imported_in_the_pseudo_language() {
    let sandbox = Sandbox::new();
    let page = Reader::start(&sandbox, Checkers, "--rules english");
    page.send("POST /api/open", Reader::GAMES);
    let list = page.send("GET /api/collection", "");
    assert!(is_said(&list[2]["title"]) && is_said(&list[2]["error"]));
    let matching = |list| page.send(list, "")["matching"].take();
    assert_eq!(matching("GET /api/collection?filter=Ann"), 1);
    assert_said(&page.act(json!({ "do": "pick", "index": 2 }))["fault"]);
    page.read_markup("GET /api/diagram/sheet");
    assert_said(&page.send("POST /api/games/import", Reader::GAMES)["fault"]);
    page.send("GET /api/games", "");
    assert_eq!(matching("GET /api/games?filter=unfinished"), 0);
    page.send(
        "POST /api/position",
        json!({ "setup": { "game": "Fission" } }),
    );
}

#[test]
fn the_explorer_opens_a_game_that_it_has_listed_in_the_pseudo_language() {
    let sandbox = Sandbox::new();
    let page = Reader::start(&sandbox, Checkers, "--rules english");
    page.send("POST /api/explorer/add?name=Club", Reader::GAMES);
    page.send("GET /api/explorer/sources", "");
    let mut question = json!({ "source": "added:Club", "place": 0 });
    page.send("POST /api/explorer/progress", &question);
    let ask = || page.send("POST /api/explorer", &question)["found"].take();
    let found = std::iter::repeat_with(ask).find(Value::is_object).unwrap();
    question["details"] = json!("");
    page.is_refused("POST /api/explorer/open", &question);
    question["details"] = found["games"][0]["details"].clone();
    assert_said(&question["details"]);
    page.send("POST /api/explorer/open", &question);
    page.send("POST /api/explorer/remove", json!({ "name": "Club" }));
}

#[test]
fn training_is_in_the_pseudo_language() {
    let sandbox = Sandbox::new();
    let page = Reader::start(&sandbox, Checkers, "--rules english");
    assert_said(&page.send("GET /api/train/lessons", "")[0]);
    let setup = json!({ "game": "Checkers", "rules": "english" });
    page.send(
        "POST /api/train",
        json!({ "course": "puzzles", "setup": setup }),
    );
    page.until(|state| state["training"]["mayReveal"] == true);
    assert_said(&page.act(json!({ "do": "resign" }))["training"]["headline"]);
    page.send("POST /api/train/file", Reader::GAMES);
    page.send("POST /api/train", json!({ "course": "stop" }));
    page.is_refused("POST /api/train", json!({ "course": "stop" }));
    page.is_refused("POST /api/train", json!({ "course": "game" }));
}

#[test]
fn requests_are_refused_in_the_pseudo_language() {
    let sandbox = Sandbox::new();
    let page = Reader::start(&sandbox, Checkers, "8");
    for route in "games/record games/export games/unsaved diagram/sheet".split(' ') {
        page.is_refused(&format!("GET /api/{route}"), "");
    }
    for route in "open games/import train/file explorer/add".split(' ') {
        page.is_refused(&format!("POST /api/{route}"), "");
    }
    for name in "undo accept previous nothing".split(' ') {
        page.is_refused("POST /api/action", json!({ "do": name }));
    }
    page.is_refused("POST /api/action", json!({ "do": "paste", "text": "?" }));
    page.is_refused("POST /api/action", json!({ "do": "level", "level": 99 }));
    page.is_refused("POST /api/explorer", json!({ "source": "?" }));
    assert!(page.0.send("POST /api/action", "{").body.starts_with('⟦'));
}

#[test]
fn the_guard_and_the_gate_speak_the_requests_language() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, Checkers, "8");
    for (host, status) in [("Host: localhost", 401), ("Host: example.org", 403)] {
        let ask = |language| server.raw("GET /api/state", &[host, language], b"");
        let reply = ask("Accept-Language: en-XA");
        assert_eq!(reply.status, status);
        Reader::check_refusal(&reply);
        assert!(ask("Accept-Language: en-US, *;q=x").body.is_ascii());
    }
}

#[test]
fn the_terminal_and_a_page_each_have_their_own_language() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command(Checkers, "--web --no-open --port 0 --lang en-XA");
    command.arg("8");
    let mut server = Server::spawn(command);
    Reader::check_text(&server.notice("Ctrl-C").replace("Ctrl-C", ""), "a notice");
    server.key = server.key.replace('⟧', "");
    assert_eq!(
        server.state()["position"]["profile"]["sides"][0]["name"]
            .as_str()
            .map(str::is_ascii),
        Some(true)
    );
}
