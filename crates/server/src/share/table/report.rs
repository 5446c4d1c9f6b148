//! The state that a page is sent.

use super::Table;
use super::rounds::Round;
use crate::http::Call;
use crate::share::guest_list::Role;
use damson_api::sharing::{EarlierGame, Shared};
use damson_api::{Answer, State, Version};
use damson_core::Side;

impl Table {
    const BEHIND: &'static str =
        "the host's computer cannot save this game, so a restart would lose moves";

    pub(super) fn state(&mut self, call: &Call, role: Role, revision: u64) -> Answer<State> {
        let round = self.round_of(role, call);
        let version = Version {
            run: self.lobby.run,
            revision,
            serial: self.serial(round),
        };
        let shared = self.shared(role, round);
        let viewer = &mut self.audience.tab(role, call.asked.tab)?.viewer;
        let game = self.rounds[&round].session.controller();
        game.catch_up(viewer);
        let known = call.asked.known.as_deref();
        let mut state = State::of_shared(game, viewer, version, known, shared);
        if self.scene.is_behind {
            state.set_problem(Self::BEHIND);
        }
        Ok(state)
    }

    /// Tells `round` from any other that a page may have been shown here, in this run or another.
    pub(super) fn serial(&self, round: u32) -> u64 {
        self.lobby.run + u64::from(round)
    }

    /// The round on the board of the page that makes `call`.
    pub(super) fn round_of(&self, role: Role, call: &Call) -> u32 {
        let earlier = self.audience.round_of(role, call.asked.tab);
        earlier.unwrap_or(self.sitting.round)
    }

    fn shared(&self, role: Role, round: u32) -> Shared {
        let (invited, earlier) = match role {
            Role::Invited(side) => (Some(side.index()), Vec::new()),
            Role::Player(_) | Role::Watcher => (None, self.earlier()),
        };
        Shared {
            seat: role.seat().side().map(Side::index),
            invited,
            turn: self.present().view().game.side_to_move().index(),
            waiting: self.scene.is_waiting,
            held: self.scene.is_held,
            attendance: self.scene.attendance,
            proposal: self.scene.proposal,
            declined: self.scene.declined,
            round: (round != self.sitting.round).then_some(round),
            earlier,
        }
    }

    fn earlier(&self) -> Vec<EarlierGame> {
        let line = |(number, round): (&u32, &Round)| {
            let view = round.session.view();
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
        self.rounds.range(..self.sitting.round).map(line).collect()
    }
}
