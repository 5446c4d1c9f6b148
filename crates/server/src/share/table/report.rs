//! What is told of a table: the state that a page is sent, and its line in the host's list.

use super::Table;
use super::rounds::Round;
use crate::http::Call;
use crate::share::guest_list::{GuestList, Role};
use damson_api::sharing::{EarlierGame, Offer, Shared, SharedGame};
use damson_api::{Answer, Series, State, Version};
use damson_core::Side;
use damson_play::NodeId;
use damson_session::Session;

/// What all who follow a game see alike. Pages are told whenever it changes, and the clocks run on
/// in them meanwhile.
#[derive(Default, PartialEq)]
pub(super) struct Scene {
    /// Each round's version of its tree, and how far its review has come.
    notes: Vec<(usize, Option<usize>)>,
    progress: (NodeId, bool),
    is_behind: bool,
    /// Without the parts that are one page's own.
    pub(super) shared: Shared,
}

impl Table {
    const BEHIND: &'static str =
        "the host's computer cannot save this game, so a restart would lose moves";

    pub(super) fn scene(&self) -> Scene {
        let views = self.sessions().map(Session::view);
        let notes = views.map(|view| (view.tree.version(), view.reviewing.map(<[_]>::len)));
        let game = self.present().controller();
        Scene {
            notes: notes.collect(),
            progress: game.view().progress(),
            is_behind: self.is_behind(),
            shared: Shared {
                turn: game.view().game.side_to_move().index(),
                waiting: game.is_waiting(),
                held: self.present().is_time_held(),
                attendance: self.attendance(),
                proposal: game.proposal().map(Offer::from),
                declined: game.declined().map(Offer::from),
                ..Shared::default()
            },
        }
    }

    /// Its line in the host's list, whose links lack the page's address.
    pub(super) fn summary(&self) -> SharedGame {
        let view = self.present().view();
        let profile = view.profile();
        SharedGame {
            number: self.sitting.number,
            title: view.title().to_string(),
            clock: view.clock.map(|clock| clock.control().to_string()),
            moves: view.game.turns().len(),
            verdict: view
                .outcome
                .as_ref()
                .map(|it| profile.verdict(it))
                .map(|it| it.to_string()),
            round: self.sitting.round,
            series: Series::of(self.present().controller()),
            colours: Side::BOTH.map(|side| profile.name(side).to_owned()),
            names: Side::BOTH.map(|side| view.header.player(side).map(str::to_owned)),
            attendance: self.attendance(),
            links: GuestList::LINKS.map(|side| self.sitting.fragment(side)),
        }
    }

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
            round: (round != self.sitting.round).then_some(round),
            earlier,
            ..self.scene.shared
        }
    }

    fn earlier(&self) -> Vec<EarlierGame> {
        let line = |(number, round): (&u32, &Round)| {
            let view = round.session.view();
            let (header, profile) = (view.header, view.profile());
            let name = |side| header.player(side).unwrap_or(profile.name(side));
            EarlierGame {
                round: *number,
                names: Side::BOTH.map(|side| name(side).to_owned()),
                winner: view.outcome.and_then(|it| it.winner).map(Side::index),
            }
        };
        self.rounds.range(..self.sitting.round).map(line).collect()
    }
}
