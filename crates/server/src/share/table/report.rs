//! The state that a page is sent.

use super::Table;
use crate::share::call::Call;
use crate::share::guest_list::Role;
use crate::share::round::Round;
use damson_api::sharing::{EarlierGame, Shared};
use damson_api::{Answer, Response, State, Version};
use damson_core::Side;

impl Table {
    const BEHIND: &'static str =
        "the host's computer cannot save this game, so a restart would lose moves";

    /// The state for `call`, unless its page has that already and `is_overdue` is false.
    pub(super) fn news_for(&mut self, call: &Call, is_overdue: bool) -> Answer<Option<Response>> {
        let role = self.game.guests().role(&call.credentials)?;
        let tab = self.audience.tab(role, call.query.tab)?;
        let revision = self.revision.max(tab.revision);
        if call.query.after == Some(revision) && !is_overdue {
            return Ok(None);
        }
        Ok(Some(Response::json(&self.state(call, role, revision)?)))
    }

    fn state(&mut self, call: &Call, role: Role, revision: u64) -> Answer<State> {
        let round = self.audience.round_of(role, call.query.tab);
        let version = Version {
            run: self.game.server.run,
            revision,
            serial: self.game.serial(round),
        };
        let shared = self.shared(role, round);
        let tab = self.audience.tab(role, call.query.tab)?;
        let draw = |it: &_| State::of_shared(it, version, call.query.known.as_deref(), shared);
        let controller = &mut self.game.round_mut(tab.round).controller;
        let mut state = controller.seen_by(&mut tab.viewer, draw);
        if self.scene.is_behind {
            state.set_problem(Self::BEHIND);
        }
        Ok(state)
    }

    fn shared(&self, role: Role, round: Option<u32>) -> Shared {
        let (invited, earlier) = match role {
            Role::Invited(side) => (Some(side.index()), Vec::new()),
            Role::Player(_) | Role::Watcher => (None, self.earlier()),
        };
        Shared {
            seat: role.seat().side().map(Side::index),
            invited,
            turn: self.game.controller().view().game.side_to_move().index(),
            waiting: self.scene.is_waiting,
            held: self.scene.is_held,
            attendance: self.scene.attendance,
            proposal: self.scene.proposal,
            declined: self.scene.declined,
            round,
            earlier,
        }
    }

    fn earlier(&self) -> Vec<EarlierGame> {
        let line = |(number, round): (&u32, &Round)| {
            let view = round.controller.view();
            let name = |side| {
                view.header
                    .player(side)
                    .unwrap_or(view.profile().name(side))
            };
            EarlierGame {
                round: *number,
                names: Side::BOTH.map(|side| name(side).to_owned()),
                winner: view
                    .outcome
                    .as_ref()
                    .and_then(|it| it.winner)
                    .map(Side::index),
            }
        };
        self.game.earlier.iter().map(line).collect()
    }
}
