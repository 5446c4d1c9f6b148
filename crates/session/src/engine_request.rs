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

/// Carries out requests, wherever the engine runs.
#[derive(Default)]
pub struct EngineWorker {
    worker: Worker,
}

impl EngineWorker {
    /// A worker whose moves are repeatable if it has a `seed`.
    pub fn new(seed: Option<u64>) -> Self {
        let worker = Worker::new(seed);
        Self { worker }
    }

    /// Returns the last reply to `request`, after giving `progress` any earlier ones. There is none if
    /// `control` was stopped already.
    pub fn carry_out(
        &mut self,
        request: &EngineRequest,
        control: &Control,
        progress: &dyn Fn(EngineReply),
    ) -> Option<EngineReply> {
        if request.is_new_game {
            self.worker.forget();
        }
        let tell = |reply| progress(request.answer(reply, false));
        let run = || request.answer(self.worker.run(&request.task, control, &tell), true);
        (!control.is_stopped()).then(run)
    }
}

impl EngineRequest {
    fn answer(&self, reply: Reply, is_last: bool) -> EngineReply {
        EngineReply {
            ticket: self.ticket,
            reply,
            is_last,
        }
    }
}
