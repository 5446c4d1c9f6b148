//! A shared server, and those who come to it.

use crate::support::{Program, Sandbox};
use crate::web::server::{Reply, Server};
use serde_json::{Value, json};
use std::time::Instant;

pub(super) struct Club {
    pub(super) server: Server,
    pub(super) host: String,
}

/// Someone with a key, at one game.
#[derive(Clone)]
pub(super) struct Caller {
    pub(super) game: u64,
    pub(super) key: String,
}

impl Caller {
    pub(super) fn new(game: u64, key: &str) -> Self {
        let key = key.to_owned();
        Self { game, key }
    }

    /// Whoever opens `link`, in the browser whose key repeats this `digit`.
    pub(super) fn of(link: &Value, digit: &str) -> Self {
        let (_, fragment) = link.as_str().unwrap().split_once("#share=").unwrap();
        let (game, key) = fragment.split_once('.').unwrap();
        Self {
            game: game.parse().unwrap(),
            key: format!("{key}.{}", digit.repeat(key.len())),
        }
    }
}

impl Club {
    pub(super) fn start(sandbox: &Sandbox, args: &str) -> Self {
        let args = format!("{args} --share 127.0.0.1");
        Self::of(Server::start(sandbox, Program::Checkers, &args))
    }

    pub(super) fn of(server: Server) -> Self {
        let host = server.key.clone();
        Self { server, host }
    }

    /// Sends `line` with `key`, unless that is empty.
    pub(super) fn send(&self, key: &str, line: &str, body: &Value) -> Reply {
        let bearer = format!("Authorization: Bearer {key}");
        let headers = ["Host: localhost", "Content-Type: application/json", &bearer];
        let headers = &headers[..headers.len() - usize::from(key.is_empty())];
        self.server.raw(line, headers, body.to_string().as_bytes())
    }

    pub(super) fn as_host(&self, line: &str, body: Value) -> Reply {
        self.send(&self.host, line, &body)
    }

    /// Opens a game of English draughts, and returns its three links.
    pub(super) fn open(&self, mut plan: Value) -> Value {
        plan["setup"] = json!({ "game": "Checkers", "rules": "english" });
        self.as_host("POST /api/shared", plan).json();
        self.games().pop().unwrap()["links"].take()
    }

    pub(super) fn games(&self) -> Vec<Value> {
        let list = self.as_host("GET /api/shared", json!({})).json();
        list["games"].as_array().unwrap().clone()
    }

    /// Opens a game, and returns the two who have joined it and a watcher.
    pub(super) fn party(&self, plan: Value) -> [Caller; 3] {
        let links = self.open(plan);
        let party = [0, 1, 2].map(|at| Caller::of(&links[at], &at.to_string()));
        self.join(&party[0], "Ada").json();
        self.join(&party[1], "Bo").json();
        party
    }

    pub(super) fn get(&self, caller: &Caller, route: &str) -> Reply {
        let line = format!("GET /api/shared/{}/{route}", caller.game);
        self.send(&caller.key, &line, &json!({}))
    }

    pub(super) fn post(&self, caller: &Caller, route: &str, body: Value) -> Reply {
        let line = format!("POST /api/shared/{}/{route}", caller.game);
        self.send(&caller.key, &line, &body)
    }

    pub(super) fn join(&self, caller: &Caller, name: &str) -> Reply {
        self.post(caller, "join", json!({ "name": name }))
    }

    pub(super) fn state(&self, caller: &Caller) -> Value {
        self.get(caller, "state").json()
    }

    pub(super) fn press(&self, caller: &Caller, name: &str) -> Reply {
        self.post(caller, "action", json!({ "do": name }))
    }

    /// The action that types the move `text` on the board of `caller`.
    pub(super) fn typing(&self, caller: &Caller, text: &str) -> Value {
        let state = self.state(caller);
        json!({ "do": "type", "serial": state["serial"], "node": state["node"], "text": text })
    }

    pub(super) fn play(&self, caller: &Caller, text: &str) -> Value {
        (self.post(caller, "action", self.typing(caller, text))).json()
    }

    /// Follows the state, as a page does, until `is_ready`.
    pub(super) fn until(&self, caller: &Caller, is_ready: impl Fn(&Value) -> bool) -> Value {
        let (start, mut state) = (Instant::now(), self.state(caller));
        while !is_ready(&state) {
            assert!(start.elapsed() < Sandbox::TIMEOUT, "{state}");
            state = (self.get(caller, &format!("state?after={}", state["revision"]))).json();
        }
        state
    }
}
