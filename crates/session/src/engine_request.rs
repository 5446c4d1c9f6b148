//! Work on its way to the engine, and replies on their way back.

use damson_engine::Control;
use damson_play::{EngineTask, Reply, Worker};
use std::time::Duration;

/// One task for the engine.
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct EngineRequest {
    /// Tells its replies from those to an earlier request.
    pub ticket: u64,
    /// The work.
    pub task: EngineTask,
    /// How long after the request its last reply is due at the earliest.
    pub pause: Duration,
    /// Whether the engine should first forget all that it knows.
    pub is_new_game: bool,
}

/// A reply on its way to [`Session::receive`](crate::session::Session::receive).
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct EngineReply {
    pub(crate) ticket: u64,
    pub(crate) reply: Reply,
    pub(crate) is_last: bool,
}

impl EngineRequest {
    /// Has `worker` do it, wherever the engine runs. Returns the last reply, after giving `progress`
    /// any earlier ones. There is none if `control` was stopped already.
    pub fn carry_out(
        &self,
        worker: &mut Worker,
        control: &Control,
        progress: &dyn Fn(EngineReply),
    ) -> Option<EngineReply> {
        if self.is_new_game {
            worker.forget();
        }
        let answer = |reply, is_last| EngineReply {
            ticket: self.ticket,
            reply,
            is_last,
        };
        let tell = |reply| progress(answer(reply, false));
        (!control.is_stopped()).then(|| answer(worker.run(&self.task, control, &tell), true))
    }
}
