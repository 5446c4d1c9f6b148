//! Work on its way to the engine, and replies on their way back.

use damson_engine::Control;
use damson_play::{AnalysisSettings, EngineName, EngineTask, Reply, Worker};
use damson_text::{Message, message};
use std::time::Duration;

/// One task for the engine.
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct EngineRequest {
    /// Tells its replies from those to an earlier request.
    pub ticket: u64,
    /// The work.
    pub task: EngineTask,
    /// The engine that is to do it, unless that is Damson's own.
    pub engine: Option<EngineName>,
    /// How to analyse, if that is the work.
    pub analysis: AnalysisSettings,
    /// How long after the request its last reply is due at the earliest.
    pub pause: Duration,
    /// Whether the engine should first forget all that it knows.
    pub is_new_game: bool,
}

/// A reply on its way to [`Session::receive`](crate::session::Session::receive).
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct EngineReply {
    pub(crate) ticket: u64,
    /// Only another engine can fail.
    pub(crate) reply: Result<Reply, Message>,
    pub(crate) is_last: bool,
}

/// An engine that the command line has named.
pub trait OtherEngine: Send + Sync {
    /// What players and records call it.
    fn name(&self) -> EngineName;

    /// Has its next work be that of a new game.
    fn forget(&self);

    /// Makes the move or the analysis of `request`, as [`Worker::run`] would.
    ///
    /// # Errors
    ///
    /// With what it did instead, as a clause.
    fn run(
        &self,
        request: &EngineRequest,
        control: &Control,
        progress: &dyn Fn(Reply),
    ) -> Result<Reply, Message>;
}

impl EngineRequest {
    /// Has `worker` or one of the `others` do it, wherever the engine runs. Returns the last reply,
    /// after giving `progress` any earlier ones. There is none if `control` was stopped already.
    pub fn carry_out(
        &self,
        (worker, others): (&mut Worker, &[Box<dyn OtherEngine>]),
        control: &Control,
        progress: &dyn Fn(EngineReply),
    ) -> Option<EngineReply> {
        if self.is_new_game {
            worker.forget();
            others.iter().for_each(|engine| engine.forget());
        }
        worker.analyse_with(self.analysis);
        let tell = |reply| progress(self.answer(Ok(reply), false));
        let run = || match self.engine {
            Some(name) => self.delegate(name, others, control, &tell),
            None => Ok(worker.run(&self.task, control, &tell)),
        };
        let last = (!control.is_stopped()).then(run)?;
        Some(self.answer(last, true))
    }

    fn delegate(
        &self,
        name: EngineName,
        others: &[Box<dyn OtherEngine>],
        control: &Control,
        progress: &dyn Fn(Reply),
    ) -> Result<Reply, Message> {
        let engine = others.iter().find(|engine| engine.name() == name);
        let engine = engine.ok_or(message!("engine-absent", name))?;
        let done = engine.run(self, control, progress);
        done.map_err(|fault| Self::failure(name, fault))
    }

    /// That the engine called `name` has failed, as a clause.
    pub fn failure(name: EngineName, fault: Message) -> Message {
        message!("engine-failed", name, fault)
    }

    fn answer(&self, reply: Result<Reply, Message>, is_last: bool) -> EngineReply {
        EngineReply {
            ticket: self.ticket,
            reply,
            is_last,
        }
    }
}
