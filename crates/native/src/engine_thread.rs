//! A thread on which the engine works through one queue, for any number of sessions.

use crate::context::Context;
use damson_engine::Control;
use damson_play::Worker;
use damson_session::{EngineReply, EngineRequest, OtherEngine, Runner};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

/// Takes a reply to its session, for a host that does not wait in [`Runner::next`].
pub type Deliver = Arc<dyn Fn(EngineReply) + Send + Sync>;

/// Dropping it, and all its runners, joins the thread.
pub struct EngineThread {
    jobs: Option<Sender<QueuedRequest>>,
    thread: Option<JoinHandle<()>>,
    /// Those that are not delivered.
    replies: Mutex<Receiver<EngineReply>>,
}

/// One session's way into the queue.
struct ThreadRunner {
    engine: Arc<EngineThread>,
    deliver: Option<Deliver>,
    /// That of the last request.
    control: Control,
}

struct QueuedRequest {
    request: EngineRequest,
    control: Control,
    due: Instant,
    deliver: Option<Deliver>,
}

impl QueuedRequest {
    const PAUSE_STEP: Duration = Duration::from_millis(10);

    fn carry_out(
        &self,
        engines: (&mut Worker, &[Box<dyn OtherEngine>]),
        replies: &Sender<EngineReply>,
    ) {
        let send = |reply| match &self.deliver {
            Some(deliver) => deliver(reply),
            None => drop(replies.send(reply)),
        };
        let last = self.request.carry_out(engines, &self.control, &send);
        while Instant::now() < self.due && !self.control.is_stopped() {
            std::thread::sleep(Self::PAUSE_STEP);
        }
        last.into_iter().for_each(send);
    }
}

impl EngineThread {
    /// Starts one, whose moves are repeatable if it has a `seed`, and which can call on `others`.
    ///
    /// # Errors
    ///
    /// If the system has no thread to give.
    pub fn spawn(
        seed: Option<u64>,
        others: Arc<[Box<dyn OtherEngine>]>,
    ) -> std::io::Result<Arc<Self>> {
        let (jobs, queue) = channel::<QueuedRequest>();
        let (sender, replies) = channel();
        let work = move || {
            let mut worker = Worker::new(seed);
            for job in queue {
                job.carry_out((&mut worker, &others), &sender);
            }
        };
        let builder = std::thread::Builder::new().stack_size(Context::STACK_BYTES);
        Ok(Arc::new(Self {
            jobs: Some(jobs),
            thread: Some(builder.spawn(work)?),
            replies: Mutex::new(replies),
        }))
    }

    /// A runner for one session. At most one of a thread's runners may do without `deliver`.
    pub fn runner(self: &Arc<Self>, deliver: Option<Deliver>) -> Box<dyn Runner> {
        Box::new(ThreadRunner {
            engine: Arc::clone(self),
            deliver,
            control: Control::default(),
        })
    }
}

impl Drop for EngineThread {
    fn drop(&mut self) {
        self.jobs = None;
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

impl Runner for ThreadRunner {
    fn start(&mut self, request: EngineRequest) {
        self.control = Control::default();
        let job = QueuedRequest {
            due: Instant::now() + request.pause,
            request,
            control: self.control.clone(),
            deliver: self.deliver.clone(),
        };
        let _ = self.engine.jobs.as_ref().map(|jobs| jobs.send(job).is_ok());
    }

    fn stop(&mut self) {
        self.control.stop();
    }

    fn next(&self, timeout: Duration) -> Option<EngineReply> {
        self.engine.replies.lock().ok()?.recv_timeout(timeout).ok()
    }
}

impl Drop for ThreadRunner {
    fn drop(&mut self) {
        self.stop();
    }
}
