//! What all who follow a game see alike.

use super::game::SharedGame;
use damson_api::sharing::{Attendance, Offer};
use damson_play::{Controller, NodeId};

/// Pages are told whenever this changes. The clocks run on in them meanwhile.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Scene {
    serial: u64,
    /// Each round's version of its tree, and how far its review has come.
    notes: Vec<(usize, Option<usize>)>,
    pub(super) progress: (NodeId, bool),
    pub(super) proposal: Option<Offer>,
    pub(super) declined: Option<Offer>,
    pub(super) attendance: Attendance,
    pub(super) is_waiting: bool,
    pub(super) is_held: bool,
    pub(super) is_behind: bool,
}

impl Scene {
    pub(super) fn of(game: &SharedGame, attendance: Attendance, is_held: bool) -> Self {
        let controller = game.controller();
        Self {
            serial: game.serial(None),
            notes: Vec::from_iter(game.rounds().map(|(_, it)| notes_of(&it.controller))),
            progress: controller.view().progress(),
            proposal: controller.proposal().map(Offer::from),
            declined: controller.declined().map(Offer::from),
            attendance,
            is_waiting: controller.is_waiting(),
            is_held,
            is_behind: game.is_behind,
        }
    }
}

fn notes_of(controller: &Controller) -> (usize, Option<usize>) {
    let view = controller.view();
    (view.tree.version(), view.reviewing.map(<[_]>::len))
}
