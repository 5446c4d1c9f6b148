//! What all who follow a game see alike.

use super::audience::Presence;
use super::game::SharedGame;
use super::guest_list::Role;
use damson_core::Side;
use damson_play::{Controller, NodeId, Proposal, Rematch, Wish};
use serde_json::{Value, json};

/// Pages are told whenever this changes. The clocks run on in them meanwhile.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Scene {
    serial: u64,
    /// Each round's version of its tree, and how far its review has come.
    notes: Vec<(usize, Option<usize>)>,
    pub(super) progress: (NodeId, bool),
    proposal: Option<Proposal>,
    declined: Option<Proposal>,

    taken: [bool; 2],
    turn: usize,
    is_waiting: bool,
    pub(super) presence: Presence,
    pub(super) is_held: bool,
    pub(super) is_behind: bool,
}

impl Scene {
    pub(super) fn of(game: &SharedGame, presence: Presence, is_held: bool) -> Self {
        let (controller, view) = (game.controller(), game.controller().view());
        Self {
            serial: game.serial(None),
            notes: game
                .rounds()
                .map(|(_, round)| notes_of(&round.controller))
                .collect(),
            progress: view.progress(),
            proposal: controller.proposal(),
            declined: controller.declined(),

            taken: Side::BOTH.map(|side| game.guests().is_taken(side)),
            turn: view.game.side_to_move().index(),
            is_waiting: controller.is_waiting(),
            presence,
            is_held,
            is_behind: game.is_behind,
        }
    }

    /// `Shared` of web/types.js, for someone in `role`.
    pub(super) fn shown_to(&self, role: Role) -> Value {
        json!({
            "seat": role.seat().side().map(Side::index),
            "invited": role.side().filter(|_| role.seat().side().is_none()).map(Side::index),
            "turn": self.turn,
            "waiting": self.is_waiting,
            "held": self.is_held,
            "taken": self.taken,
            "present": self.presence.players,
            "watchers": self.presence.watchers,
            "proposal": self.proposal.map(Self::proposal),
            "declined": self.declined.map(Self::proposal),
        })
    }

    fn proposal(Proposal { side, wish }: Proposal) -> Value {
        json!({ "side": side.index(), "wish": Self::name_of(wish) })
    }

    /// Whether the proposal that stands is the one that a page calls `wish`.
    pub(super) fn proposes(&self, wish: &str) -> bool {
        (self.proposal).is_some_and(|proposal| Self::name_of(proposal.wish) == wish)
    }

    fn name_of(wish: Wish) -> &'static str {
        match wish {
            Wish::Draw => "draw",
            Wish::TakeBack => "undo",
            Wish::Rematch(Rematch::Swap) => "swap",
            Wish::Rematch(Rematch::Same | Rematch::Harder | Rematch::Easier) => "same",
        }
    }
}

fn notes_of(controller: &Controller) -> (usize, Option<usize>) {
    let view = controller.view();
    (view.tree.version(), view.reviewing.map(<[_]>::len))
}
