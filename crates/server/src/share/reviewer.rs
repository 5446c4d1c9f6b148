//! The one thread that reviews finished games, so that no number of guests can take more than a core.

use super::call::Message;
use damson_engine::Control;
use damson_native::Context;
use damson_session::{EngineReply, EngineRequest, EngineWorker, Runner};
use std::sync::mpsc::{Sender, SyncSender, channel};
use std::time::Duration;

/// The queue of reviews.
#[derive(Clone)]
pub(super) struct Reviewer(Sender<QueuedRequest>);

struct QueuedRequest {
    request: EngineRequest,
    control: Control,
    replies: SyncSender<Message>,
}

/// One game's way into the queue.
pub(super) struct ReviewRunner {
    reviewer: Reviewer,
    replies: SyncSender<Message>,
    control: Control,
}

impl Reviewer {
    pub(super) fn spawn() -> std::io::Result<Self> {
        let (jobs, queue) = channel();
        let builder = std::thread::Builder::new().stack_size(Context::STACK_BYTES);
        builder.spawn(move || queue.iter().for_each(QueuedRequest::carry_out))?;
        Ok(Self(jobs))
    }

    /// A runner for the game whose thread reads `replies`.
    pub(super) fn runner(&self, replies: SyncSender<Message>) -> ReviewRunner {
        ReviewRunner {
            reviewer: self.clone(),
            replies,
            control: Control::default(),
        }
    }
}

impl QueuedRequest {
    fn carry_out(self) {
        let send = |reply| drop(self.replies.send(Message::Reply(Box::new(reply))));
        let last = EngineWorker::new(None).carry_out(&self.request, &self.control, &send);
        last.into_iter().for_each(send);
    }
}

impl Runner for ReviewRunner {
    fn start(&mut self, request: EngineRequest) {
        self.control = Control::default();
        let _ = self.reviewer.0.send(QueuedRequest {
            request,
            control: self.control.clone(),
            replies: self.replies.clone(),
        });
    }

    fn stop(&mut self) {
        self.control.stop();
    }

    /// Replies arrive among the game's messages instead.
    fn next(&self, _: Duration) -> Option<EngineReply> {
        None
    }
}
