//! What needs the consent of both players.

use crate::series::Rematch;
use crate::tree::NodeId;
use damson_core::Side;

/// Something that one player asks of the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Proposal {
    /// Who asks.
    pub side: Side,
    /// For what.
    pub wish: Wish,
}

/// What a [`Proposal`] asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    /// To end the game in a draw.
    Draw,
    /// To take back the asker's last move, with any reply to it.
    TakeBack,
    /// To play again.
    Rematch(Rematch),
}

/// The last proposal, which counts for as long as the game stays where it was.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Consent {
    pub(crate) proposal: Proposal,
    pub(crate) answer: Answer,
    pub(crate) progress: (NodeId, bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Awaited,
    Declined,
    Accepted,
}
