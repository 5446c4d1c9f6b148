//! The state that a page is sent.

use super::Table;
use crate::web::share::call::Call;
use crate::web::share::denial::Denial;
use crate::web::share::guest_list::Role;
use axum::Json;
use axum::response::{IntoResponse, Response};
use damson_host::web::view;
use serde_json::{Value, json};

impl Table {
    /// The state for `call`, unless its page has that already and `is_overdue` is false.
    pub(super) fn news_for(
        &mut self,
        call: &Call,
        is_overdue: bool,
    ) -> Result<Option<Response>, Denial> {
        let role = self.game.guests().role(&call.pass)?;
        let tab = self.audience.tab(role, call.query.tab)?;
        let (revision, serial) = (self.revision.max(tab.revision), self.game.serial());
        if call.query.after == Some(revision) && !is_overdue {
            return Ok(None);
        }
        let name = format!("{}.{serial}", self.game.venue.run);
        let draw = |controller: &_| view::game_news(controller, &name, call.query.known.as_deref());
        let game = self.game.controller.seen_by(&mut tab.viewer, draw);
        let mut state = view::merged([game, self.surroundings(role, revision)]);
        self.hold_clocks(&mut state);
        Ok(Some(Json(state).into_response()))
    }

    /// It tells nothing of the host's own games, names or files.
    fn surroundings(&self, role: Role, revision: u64) -> Value {
        let may_undo = |side| self.game.controller.may_take_back(side);
        let problem = "the host's computer cannot save this game, so a restart would lose moves";
        json!({
            "run": self.game.venue.run, "revision": revision, "serial": self.game.serial(),
            "fresh": false, "games": [], "people": [], "timeControls": [],
            "previous": null, "picture": null, "fault": null, "file": null, "training": null,
            "problem": self.scene.is_behind.then_some(problem),
            "mayUndo": role.seat().side().is_some_and(may_undo),
            "mayRedo": false, "mayRevert": false, "mayPrune": false,
            "shared": self.scene.shown_to(role),
        })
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
