//! What the thread of a game is sent.

use crate::credentials::Credentials;
use damson_api::{Answer, Response, RulePicture, SeatedRequest};
use damson_play::Seat;
use damson_session::EngineReply;
use serde::Deserialize;
use tokio::sync::oneshot;

pub(super) enum Message {
    Call(Box<Call>, Asked),
    /// From the review.
    Reply(Box<EngineReply>),
}

/// Who is asking, and where the answer goes.
pub(super) struct Call {
    pub(super) credentials: Credentials,
    pub(super) query: Query,
    pub(super) reply: oneshot::Sender<Answer<Response>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Query {
    /// What the page calls itself. Each has a board of its own.
    pub(super) tab: u32,
    /// The revision that it has already.
    pub(super) after: Option<u64>,
    /// The version of the tree that it has already.
    pub(super) known: Option<String>,
    /// Whether a record is wanted without its clock times.
    pub(super) plain: bool,
    /// The earlier round whose record is wanted.
    pub(super) round: Option<u32>,
}

/// One for each route of a game.
pub(super) enum Asked {
    State,
    Join(Joining),
    Act(Box<SeatedRequest>),
    Turn(Turning),
    Record,
    Position(RulePicture),
    Withdraw(Seat),
    Close,
}

#[derive(Deserialize)]
pub(super) struct Joining {
    pub(super) name: String,
}

#[derive(Deserialize)]
pub(super) struct Turning {
    /// The earlier round to look at, or none for the present one.
    pub(super) round: Option<u32>,
}

impl Call {
    pub(super) fn answer(self, answer: Answer<Response>) {
        let _ = self.reply.send(answer);
    }
}
