//! A game's line in the host's list.

use super::audience::Presence;
use super::game::SharedGame;
use super::guest_list::GuestList;
use damson_api::view;
use damson_core::Side;
use damson_play::Seat;
use serde_json::{Value, json};

/// Made by the game's own thread, so that listing the games waits for none of them.
#[derive(Clone)]
pub(super) struct Summary {
    facts: Value,
    guests: GuestList,
}

impl Summary {
    pub(super) fn of(game: &SharedGame, presence: Presence) -> Self {
        let (view, guests) = (game.controller().view(), game.guests().clone());
        let profile = view.profile();
        let facts = json!({
            "number": game.number,
            "title": view.title(),
            "clock": view.clock.map(|clock| clock.control().to_string()),
            "moves": view.game.turns().len(),
            "verdict": view.outcome.as_ref().map(|outcome| profile.verdict(outcome)),
            "round": game.round(),
        "series": view::series(game.controller()),
        "colours": Side::BOTH.map(|side| profile.name(side)),
            "names": Side::BOTH.map(|side| view.header.player(side)),
            "taken": Side::BOTH.map(|side| guests.is_taken(side)),
            "present": presence.players,
            "watchers": presence.watchers,
        });
        Self { facts, guests }
    }

    /// `SharedGame` of web/types.js, with links to the page at `address`. A key is in the
    /// fragment, which a browser sends to no server, proxy or other site.
    pub(super) fn with_links(mut self, address: &str) -> Value {
        let link = |seat| {
            let key = self.guests.key(seat)?.reveal();
            Some(format!("{address}#share={}.{key}", self.facts["number"]))
        };
        let seats = [
            Seat::Player(Side::First),
            Seat::Player(Side::Second),
            Seat::Watcher,
        ];
        self.facts["links"] = json!(seats.map(link));
        self.facts
    }
}
