//! What all who follow a game see alike.

use damson_api::sharing::{Attendance, Offer};
use damson_play::NodeId;

/// Pages are told whenever this changes. The clocks run on in them meanwhile.
#[derive(Default, PartialEq)]
pub(super) struct Scene {
    /// Each round's version of its tree, and how far its review has come.
    pub(super) notes: Vec<(usize, Option<usize>)>,
    pub(super) progress: (NodeId, bool),
    pub(super) proposal: Option<Offer>,
    pub(super) declined: Option<Offer>,
    pub(super) attendance: Attendance,
    pub(super) is_waiting: bool,
    pub(super) is_held: bool,
    pub(super) is_behind: bool,
}
