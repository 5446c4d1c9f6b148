//! The state that a page is sent.

use super::Table;
use crate::denial::Denial;
use crate::share::call::Call;
use crate::share::guest_list::Role;
use crate::share::round::Round;
use axum::Json;
use axum::response::{IntoResponse, Response};
use damson_api::view;
use damson_core::Side;
use serde_json::{Value, json};

impl Table {
    /// The state for `call`, unless its page has that already and `is_overdue` is false.
    pub(super) fn news_for(
        &mut self,
        call: &Call,
        is_overdue: bool,
    ) -> Result<Option<Response>, Denial> {
        let role = self.game.guests().role(&call.credentials)?;
        let tab = self.audience.tab(role, call.query.tab)?;
        let (revision, round) = (self.revision.max(tab.revision), tab.round);
        if call.query.after == Some(revision) && !is_overdue {
            return Ok(None);
        }
        let name = format!("{}.{}", self.game.server.run, self.game.serial(round));
        let draw = |controller: &_| view::game_news(controller, &name, call.query.known.as_deref());
        let controller = &mut self.game.round_mut(round).controller;
        let game = controller.seen_by(&mut tab.viewer, draw);
        let mut state = view::merged([game, self.surroundings(role, revision, round)]);
        self.hold_clocks(&mut state);
        Ok(Some(Json(state).into_response()))
    }

    /// It tells nothing of the host's own games, names or files.
    fn surroundings(&self, role: Role, revision: u64, round: Option<u32>) -> Value {
        let may_undo = |side| round.is_none() && self.game.controller().may_take_back(side);
        let problem = "the host's computer cannot save this game, so a restart would lose moves";
        let sitting = json!({ "round": round, "earlier": self.earlier(role) });
        json!({
            "run": self.game.server.run, "revision": revision, "serial": self.game.serial(round),
            "fresh": false, "games": [], "people": [], "timeControls": [],
            "previous": null, "picture": null, "fault": null, "file": null, "training": null,
            "problem": self.scene.is_behind.then_some(problem), "unsaved": false, "warning": null,
            "mayUndo": role.seat().side().is_some_and(may_undo),
            "mayRedo": false, "mayRevert": false, "mayPrune": false,
            "shared": view::merged([self.scene.shown_to(role), sitting]),
        })
    }

    /// Each `EarlierGame` of web/types.js that someone in `role` may see.
    fn earlier(&self, role: Role) -> Vec<Value> {
        let line = |(number, round): (&u32, &Round)| {
            let view = round.controller.view();
            let names =
                Side::BOTH.map(|it| view.header.player(it).unwrap_or(view.profile().name(it)));
            let winner = view.outcome.as_ref().and_then(|it| it.winner);
            json!({ "round": number, "names": names, "winner": winner.map(Side::index) })
        };
        match role {
            Role::Invited(_) => Vec::new(),
            Role::Player(_) | Role::Watcher => self.game.earlier.iter().map(line).collect(),
        }
    }

    fn hold_clocks(&self, state: &mut Value) {
        if let Some(running) = state.pointer_mut("/clock/running") {
            *running = if self.scene.is_held {
                Value::Null
            } else {
                running.take()
            };
        }
    }
}
