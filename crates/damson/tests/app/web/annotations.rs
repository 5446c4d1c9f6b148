//! Whatever is written on a game comes back, by every way that a record goes.

use super::server::Server;
use crate::support::Program::{self, Checkers, Fission};
use crate::support::Sandbox;
use fastrand::Rng;
use serde_json::{Value, json};
use std::collections::BTreeMap;

/// What a person can see of the notes on one position.
#[derive(Clone, Debug, Default, PartialEq)]
struct Seen {
    paragraphs: Vec<String>,
    /// The signs that are on, by whether they judge the move.
    signs: BTreeMap<bool, String>,
    /// The inks, by their ends.
    shapes: BTreeMap<String, String>,
    has_diagram: bool,
}

/// The same for a whole game.
#[derive(Clone, Debug, Default, PartialEq)]
struct Notes {
    /// From the start on.
    positions: Vec<Seen>,
    details: [String; 6],
}

fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().to_owned()
}

fn items(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().unwrap().iter()
}

impl Seen {
    fn of(state: &Value) -> Self {
        let node = items(&state["tree"]).find(|it| it["id"] == state["node"]);
        let node = node.unwrap();
        let words = text(&node["before"]) + &text(&node["comment"]);
        let signs = items(&state["signs"]).filter(|it| it["on"] == true);
        let shape = |it: &Value| (it["ends"].to_string(), text(&it["ink"]));
        Self {
            paragraphs: words.split_terminator("\n\n").map(str::to_owned).collect(),
            signs: BTreeMap::from_iter(
                signs.map(|it| (it["judgesMove"] == true, text(&it["sign"]))),
            ),
            shapes: items(&state["shapes"]).map(shape).collect(),
            has_diagram: node["diagram"] == true,
        }
    }
}

impl Notes {
    const PLIES: usize = 3;
    const DETAILS: [&'static str; 6] = ["first", "second", "event", "site", "round", "date"];

    fn of(server: &Server) -> Self {
        server.analyse(true);
        let start = server.step("first");
        let later = (0..Self::PLIES).map(|_| Seen::of(&server.step("forward")));
        let detail = |name| match name {
            "first" => text(&start["names"][0]),
            "second" => text(&start["names"][1]),
            _ => text(&start["details"][name]),
        };
        Self {
            positions: std::iter::once(Seen::of(&start)).chain(later).collect(),
            details: Self::DETAILS.map(detail),
        }
    }
}

/// Writes at random, and keeps track of what should then be seen.
struct Annotator {
    random: Rng,
    notes: Notes,
    /// The state in which the game's moves had been made.
    state: Value,
}

impl Annotator {
    /// Each as it is typed, and as it stays.
    const WORDS: [[&'static str; 2]; 9] = [
        ["wins", "wins"],
        ["{32-28}", "(32-28)"],
        ["[%csl R19]", "[ %csl R19]"],
        ["[%diagram]", "[ %diagram]"],
        ["[Event \"x\"]", "[Event \"x\"]"],
        ["%DamsonProgress x", "%DamsonProgress x"],
        ["; 1-0 *", "; 1-0 *"],
        ["é高\t <b>", "é高 <b>"],
        ["\\", "\\"],
    ];

    fn action(&mut self) -> Value {
        let node = self.random.usize(..=Notes::PLIES);
        let mut action = match self.random.u8(..8) {
            0 | 1 => self.comment(node),
            2 if node > 0 => self.mark(node),
            3 => self.detail(),
            4 => self.diagram(node),
            _ => self.shape(node),
        };
        (action["serial"], action["node"]) = (self.state["serial"].clone(), node.into());
        action
    }

    fn comment(&mut self, node: usize) -> Value {
        let (mut typed, mut kept) = (String::new(), Vec::new());
        for _ in 0..self.random.usize(..4) {
            let count = self.random.usize(1..15);
            let words = Vec::from_iter((0..count).flat_map(|_| self.random.choice(Self::WORDS)));
            let join = |form: usize| Vec::from_iter(words.iter().map(|it| it[form])).join(" ");
            typed += &(join(0) + self.random.choice(["\n", "\r\n", "\n \n\n"]).unwrap());
            kept.push(join(1));
        }
        self.notes.positions[node].paragraphs = kept;
        json!({ "do": "comment", "text": typed })
    }

    fn mark(&mut self, node: usize) -> Value {
        let choice = self.random.choice(self.state["signs"].as_array().unwrap());
        let (choice, on) = (choice.unwrap(), self.random.u8(..4) > 0);
        let signs = &mut self.notes.positions[node].signs;
        match on {
            true => signs.insert(choice["judgesMove"] == true, text(&choice["sign"])),
            false => signs.remove(&(choice["judgesMove"] == true)),
        };
        json!({ "do": "mark", "sign": choice["sign"], "on": on })
    }

    fn shape(&mut self, node: usize) -> Value {
        let ends = json!([(); 2].map(|()| self.random.choice([1, 3, 14, 23]).unwrap()));
        let shapes = &mut self.notes.positions[node].shapes;
        let ink = self.random.choice(["green", "red", "blue", "yellow", ""]);
        if let Some(ink) = ink.filter(|it| !it.is_empty()) {
            shapes.insert(ends.to_string(), ink.to_owned());
            return json!({ "do": "shape", "ends": ends, "ink": ink });
        }
        shapes.remove(&ends.to_string());
        json!({ "do": "erase", "ends": ends })
    }

    fn diagram(&mut self, node: usize) -> Value {
        self.notes.positions[node].has_diagram = self.random.bool();
        json!({ "do": "diagram", "on": self.notes.positions[node].has_diagram })
    }

    fn detail(&mut self) -> Value {
        let index = self.random.usize(..Notes::DETAILS.len());
        let values = match Notes::DETAILS[index] {
            "date" => ["1970.04.02", "1947", "2001.09"],
            _ => ["O'Neil \"Ace\"] [x", "Иванов {Jr} \\", ""],
        };
        self.notes.details[index] = self.random.choice(values).unwrap().to_owned();
        json!({ "do": "details", Notes::DETAILS[index]: self.notes.details[index] })
    }
}

/// Plays a game's first moves and annotates them. Returns its notes before and after that.
fn annotate(server: &Server, seed: u64) -> [Notes; 2] {
    for _ in 0..Notes::PLIES {
        server.play(&text(&server.state()["moves"][0]["label"]));
    }
    let blank = Notes::of(server);
    let mut annotator = Annotator {
        random: Rng::with_seed(seed),
        notes: blank.clone(),
        state: server.state(),
    };
    for _ in 0..40 {
        server.act(annotator.action());
    }
    [blank, annotator.notes]
}

/// What a new user sees of `record`, once it has come to them by this `route`.
fn received(program: Program, route: &str, record: &str) -> Notes {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, program, "");
    if server.send(route, record).json()["added"] == 1 {
        let id = &server.send("GET /api/games", "").json()["games"][0]["id"];
        server.act(json!({ "do": "open", "id": id, "mode": "study" }));
    }
    Notes::of(&server)
}

fn assert_survival(program: Program, args: &str, seed: u64) {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, program, &format!("{args} --save g.pdn"));
    let [_, notes] = annotate(&server, seed);
    assert_eq!(Notes::of(&server), notes);
    // A link holds the first of these.
    let [record, export] =
        ["record", "games/export"].map(|it| server.send(&format!("GET /api/{it}"), "").body);
    drop(server);
    assert_eq!(Notes::of(&Server::start(&sandbox, program, "")), notes);
    let converted = sandbox.run(program, "convert g.pdn", "");
    assert_eq!(converted.out.trim(), record.trim());
    assert_eq!(received(program, "POST /api/open", &converted.out), notes);
    assert_eq!(received(program, "POST /api/games/import", &export), notes);
}

#[test]
fn annotations_survive_saving_a_restart_converting_and_an_export() {
    assert_survival(Checkers, "--rules international", 1);
    assert_survival(Checkers, "--rules english", 2);
    assert_survival(Checkers, "--rules turkish", 3);
    assert_survival(Fission, "8 6", 4);
}

#[test]
fn every_annotation_is_undone_in_its_turn() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, Checkers, "--rules russian");
    let [blank, notes] = annotate(&server, 5);
    while server.press("revert")["mayRevert"] == true {}
    assert!(blank != notes && Notes::of(&server) == blank);
}

#[test]
fn a_wrong_annotation_is_refused_with_its_cause() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, Checkers, "8");
    let serial = &server.play("c3-d4")["serial"];
    let refusal = |mut action: Value| {
        (action["serial"], action["node"]) = (serial.clone(), 1.into());
        server.refusal(action)
    };
    let shape = |end, ink| json!({ "do": "shape", "ends": [0, end], "ink": ink });
    let mark = json!({ "do": "mark", "sign": "!!!", "on": true });
    assert!(refusal(mark).contains("which are !! ! !?"));
    assert!(refusal(shape(64, "red")).contains("square"));
    assert!(refusal(shape(1, "pink")).contains("green, red"));
    assert!(refusal(json!({ "do": "details", "date": "1/2/2024" })).contains("year first"));
    assert_eq!(server.state()["mayRevert"], false);
}

#[test]
fn the_details_of_a_position_with_no_moves_outlast_a_restart() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, Checkers, "--rules english --position B:W32:B1");
    let serial = &server.state()["serial"];
    server.act(json!({ "do": "details", "serial": serial, "event": "Study 1" }));
    drop(server);
    let state = Server::start(&sandbox, Checkers, "").state();
    assert_eq!(state["details"]["event"], "Study 1");
}

#[test]
fn a_game_that_is_opened_again_has_what_was_added_to_it() {
    let (sandbox, game) = (Sandbox::new(), "1. 32-28 {Usual.} *");
    let server = Server::start(&sandbox, Checkers, "");
    server.send("POST /api/open", game).json();
    let serial = &server.state()["serial"];
    server.act(json!({ "do": "comment", "serial": serial, "node": 1, "text": "Usual.\nGood." }));
    server.send("POST /api/open", "1. 33-28 *").json();
    server.send("POST /api/open", game).json();
    assert_eq!(server.state()["tree"][1]["comment"], "Usual.\n\nGood.");
}

#[test]
fn the_downloads_have_the_drawings_and_the_diagrams() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, Checkers, "");
    let game = "[White \"Ann\"] 1. 32-28 {[%diagram][%cal R1923]} *\n\n";
    server.send("POST /api/open", game).json();
    server.step("last");
    let [diagram, handout] =
        ["diagram", "handout"].map(|it| server.send(&format!("GET /api/{it}"), ""));
    assert!(handout.head.contains("ann-international-checkers.html"));
    assert!(
        [diagram, handout]
            .iter()
            .all(|it| it.body.contains("<g class=\"red\""))
    );
    assert_eq!(server.send("GET /api/handout/collection", "").status, 422);
    server.send("POST /api/open", game.repeat(2) + "1. 32-22 *");
    let all = server.send("GET /api/handout/collection", "").body;
    assert_eq!(all.matches("<figure>").count(), 2);
}
