//! The one thread on which the engine works, in every front end.

use crate::context::Context;
use damson_engine::Control;
use damson_session::{EngineReply, EngineRequest, EngineWorker, Runner};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

/// Dropping it stops and joins the thread.
pub(crate) struct EngineThread {
    jobs: Option<Sender<QueuedRequest>>,
    thread: Option<JoinHandle<()>>,
    pub(crate) inbox: Inbox,
    /// That of the last request.
    control: Control,
}

struct QueuedRequest {
    request: EngineRequest,
    control: Control,
    due: Instant,
}

impl QueuedRequest {
    const PAUSE_STEP: Duration = Duration::from_millis(10);

    fn carry_out(&self, worker: &mut EngineWorker, replies: &Sender<EngineReply>) {
        let send = |reply| drop(replies.send(reply));
        let last = worker.carry_out(&self.request, &self.control, &send);
        while Instant::now() < self.due && !self.control.is_stopped() {
            std::thread::sleep(Self::PAUSE_STEP);
        }
        last.into_iter().for_each(send);
    }
}

/// Where replies arrive. A host may wait on it while others use the game.
#[derive(Clone)]
pub struct Inbox(Arc<Mutex<Receiver<EngineReply>>>);

impl Inbox {
    /// See [`Runner::next`].
    pub fn next(&self, timeout: Duration) -> Option<EngineReply> {
        self.0.lock().ok()?.recv_timeout(timeout).ok()
    }
}

impl EngineThread {
    pub(crate) fn spawn(seed: Option<u64>) -> std::io::Result<Self> {
        let ((jobs, taken), (replies, inbox)) = (channel::<QueuedRequest>(), channel());
        let work = move || {
            let mut worker = EngineWorker::new(seed);
            taken
                .iter()
                .for_each(|job| job.carry_out(&mut worker, &replies));
        };
        let builder = std::thread::Builder::new().stack_size(Context::STACK_BYTES);
        Ok(Self {
            jobs: Some(jobs),
            thread: Some(builder.spawn(work)?),
            inbox: Inbox(Arc::new(Mutex::new(inbox))),
            control: Control::default(),
        })
    }
}

impl Runner for EngineThread {
    fn start(&mut self, request: EngineRequest) {
        self.control = Control::default();
        let (control, due) = (self.control.clone(), Instant::now() + request.pause);
        let job = QueuedRequest {
            request,
            control,
            due,
        };
        let _ = self.jobs.as_ref().map(|jobs| jobs.send(job).is_ok());
    }

    fn stop(&mut self) {
        self.control.stop();
    }

    fn next(&self, timeout: Duration) -> Option<EngineReply> {
        self.inbox.next(timeout)
    }
}

impl Drop for EngineThread {
    fn drop(&mut self) {
        self.stop();
        self.jobs = None;
        let _ = self.thread.take().map(JoinHandle::join);
    }
}
