//! The one thread on which the engine works, in every front end.

use crate::context::Context;
use damson_engine::Control;
use damson_play::{Controller, Errand, Evaluation, Reply, Task, View, Worker};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

/// Keeps the engine at whatever the controller wants. Dropping it stops and joins the thread.
pub(crate) struct Scheduler {
    orders: Option<Sender<Order>>,
    thread: Option<JoinHandle<()>>,
    pub(crate) inbox: Inbox,
    running: Option<(Errand, Control)>,
    /// Counts the orders, so that a late reply to an earlier one is known.
    ticket: u64,
    is_new_game: bool,
    pub(crate) evaluation: Evaluation,
    /// How long the computer's move waits, so that the last one can be followed.
    pub(crate) pause: fn(&View) -> Duration,
}

struct Order {
    ticket: u64,
    task: Task,
    control: Control,
    due: Instant,
    is_new_game: bool,
}

impl Order {
    const PAUSE_STEP: Duration = Duration::from_millis(10);

    fn carry_out(&self, worker: &mut Worker, replies: &Sender<Delivery>) {
        let send = |reply, is_last| {
            let ticket = self.ticket;
            let _ = replies.send(Delivery {
                ticket,
                reply,
                is_last,
            });
        };
        let last = worker.run(&self.task, &self.control, &|reply| send(reply, false));
        while Instant::now() < self.due && !self.control.is_stopped() {
            std::thread::sleep(Self::PAUSE_STEP);
        }
        send(last, true);
    }
}

/// A reply on its way to [`Scheduler::accept`].
pub(crate) struct Delivery {
    ticket: u64,
    reply: Reply,
    is_last: bool,
}

/// Where replies arrive. A host may wait on it while others use the game.
#[derive(Clone)]
pub(crate) struct Inbox(Arc<Mutex<Receiver<Delivery>>>);

impl Inbox {
    /// The next delivery, unless the engine's thread has ended.
    pub(crate) fn wait(&self) -> Option<Delivery> {
        self.0.lock().ok()?.recv().ok()
    }

    pub(crate) fn poll(&self) -> Option<Delivery> {
        self.0.lock().ok()?.try_recv().ok()
    }
}

impl Scheduler {
    pub(crate) fn start(seed: Option<u64>) -> std::io::Result<Self> {
        let ((orders, taken), (replies, inbox)) = (channel(), channel());
        let builder = std::thread::Builder::new().stack_size(Context::STACK_BYTES);
        Ok(Self {
            orders: Some(orders),
            thread: Some(builder.spawn(move || Self::work(&taken, &replies, seed))?),
            inbox: Inbox(Arc::new(Mutex::new(inbox))),
            running: None,
            ticket: 0,
            is_new_game: true,
            evaluation: Evaluation::Off,
            pause: |_| Duration::ZERO,
        })
    }

    /// Calls off work that `controller` no longer wants, and starts what it does.
    pub(crate) fn follow(&mut self, controller: &Controller) {
        let wanted = controller.errand(self.evaluation);
        if wanted != self.running.as_ref().map(|(errand, _)| *errand) {
            self.call_off();
            self.running = wanted.map(|errand| (errand, self.order(errand, controller)));
        }
    }

    /// Drops all that the engine is doing and remembers, since the game has been replaced.
    pub(crate) fn reset(&mut self) {
        self.call_off();
        self.is_new_game = true;
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.running.is_some()
    }

    /// The reply of `delivery`, unless its work has been called off.
    pub(crate) fn accept(&mut self, delivery: Delivery) -> Option<Reply> {
        let is_wanted = delivery.ticket == self.ticket;
        self.running.take_if(|_| is_wanted && delivery.is_last);
        is_wanted.then_some(delivery.reply)
    }

    fn call_off(&mut self) {
        self.ticket += 1;
        if let Some((_, control)) = self.running.take() {
            control.stop();
        }
    }

    fn order(&mut self, errand: Errand, controller: &Controller) -> Control {
        let (control, is_move) = (Control::default(), matches!(errand, Errand::Move(..)));
        let order = Order {
            ticket: self.ticket,
            task: controller.task(errand),
            control: control.clone(),
            due: Instant::now() + (self.pause)(&controller.view()) * u32::from(is_move),
            is_new_game: std::mem::take(&mut self.is_new_game),
        };
        let _ = self.orders.as_ref().map(|orders| orders.send(order));
        control
    }

    fn work(orders: &Receiver<Order>, replies: &Sender<Delivery>, seed: Option<u64>) {
        let mut worker = Worker::new(seed);
        for order in orders {
            if order.is_new_game {
                worker = Worker::new(seed);
            }
            if !order.control.is_stopped() {
                order.carry_out(&mut worker, replies);
            }
        }
    }
}

impl Drop for Scheduler {
    fn drop(&mut self) {
        self.call_off();
        self.orders = None;
        let _ = self.thread.take().map(JoinHandle::join);
    }
}
