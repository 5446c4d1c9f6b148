//! The one thread on which the engine works, in every front end.

use crate::context::Context;
use damson_engine::Control;
use damson_host::order::{Delivery, Order, Workshop};
use damson_host::scheduler::Runner;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

/// Dropping it stops and joins the thread.
pub(crate) struct EngineThread {
    jobs: Option<Sender<Job>>,
    thread: Option<JoinHandle<()>>,
    pub(crate) inbox: Inbox,
    /// That of the last order.
    control: Control,
}

struct Job {
    order: Order,
    control: Control,
    due: Instant,
}

impl Job {
    const PAUSE_STEP: Duration = Duration::from_millis(10);

    fn carry_out(&self, workshop: &mut Workshop, replies: &Sender<Delivery>) {
        let send = |delivery| drop(replies.send(delivery));
        let last = workshop.carry_out(&self.order, &self.control, &send);
        while Instant::now() < self.due && !self.control.is_stopped() {
            std::thread::sleep(Self::PAUSE_STEP);
        }
        last.into_iter().for_each(send);
    }
}

/// Where replies arrive. A host may wait on it while others use the game.
#[derive(Clone)]
pub(crate) struct Inbox(Arc<Mutex<Receiver<Delivery>>>);

impl Inbox {
    /// See [`Runner::next`].
    pub(crate) fn next(&self, patience: Duration) -> Option<Delivery> {
        self.0.lock().ok()?.recv_timeout(patience).ok()
    }
}

impl EngineThread {
    pub(crate) fn spawn(seed: Option<u64>) -> std::io::Result<Self> {
        let ((jobs, taken), (replies, inbox)) = (channel::<Job>(), channel());
        let work = move || {
            let mut workshop = Workshop::new(seed);
            taken
                .iter()
                .for_each(|job| job.carry_out(&mut workshop, &replies));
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
    fn start(&mut self, order: Order) {
        self.control = Control::default();
        let (control, due) = (self.control.clone(), Instant::now() + order.pause);
        let job = Job {
            order,
            control,
            due,
        };
        let _ = self.jobs.as_ref().map(|jobs| jobs.send(job).is_ok());
    }

    fn stop(&mut self) {
        self.control.stop();
    }

    fn next(&self, patience: Duration) -> Option<Delivery> {
        self.inbox.next(patience)
    }
}

impl Drop for EngineThread {
    fn drop(&mut self) {
        self.stop();
        self.jobs = None;
        let _ = self.thread.take().map(JoinHandle::join);
    }
}
