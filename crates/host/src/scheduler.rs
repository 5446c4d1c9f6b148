//! Keeps the engine at whatever a controller wants, in every front end.

use crate::order::{Delivery, Order};
use damson_play::{Clock, Controller, Errand, Evaluation, Reply, View};
use std::time::Duration;

/// Where the engine works: a thread, or a browser's worker.
pub trait Runner: Send {
    /// Has `order` carried out, without waiting for it.
    fn start(&mut self, order: Order);

    /// Ends the work on the last order, if that is still going on.
    fn stop(&mut self);

    /// The next reply, if it comes within `patience`. [`Duration::MAX`] waits for as long as the
    /// engine lives. A runner whose replies go to the session by another way has none.
    fn next(&self, patience: Duration) -> Option<Delivery>;
}

/// Gives a [`Runner`] its orders, and knows which replies are still wanted.
pub struct Scheduler {
    pub(crate) runner: Box<dyn Runner>,
    running: Option<Errand>,
    /// Counts the orders, so that a late reply to an earlier one is known.
    ticket: u64,
    is_new_game: bool,
    /// What the engine finds out when it has nothing else to do.
    pub evaluation: Evaluation,
    /// How long the computer's move waits, so that the last one can be followed.
    pub(crate) pause: fn(&View) -> Duration,
}

impl Scheduler {
    /// A scheduler that has `runner` do the work.
    pub fn new(runner: Box<dyn Runner>) -> Self {
        Self {
            runner,
            running: None,
            ticket: 0,
            is_new_game: true,
            evaluation: Evaluation::Off,
            pause: |_| Duration::ZERO,
        }
    }

    /// Calls off work that `controller` no longer wants, and starts what it does.
    pub fn follow(&mut self, controller: &Controller) {
        let wanted = controller.errand(self.evaluation);
        if wanted != self.running {
            self.call_off();
            self.running = wanted.inspect(|errand| self.order(*errand, controller));
        }
    }

    /// Drops all that the engine is doing and remembers, since the game has been replaced.
    pub fn reset(&mut self) {
        self.call_off();
        self.is_new_game = true;
    }

    /// Whether a reply is yet to come.
    pub fn is_busy(&self) -> bool {
        self.running.is_some()
    }

    /// A reply that has arrived, if there is one.
    pub fn poll(&self) -> Option<Delivery> {
        self.runner.next(Duration::ZERO)
    }

    /// The reply of `delivery`, unless its work has been called off.
    pub fn accept(&mut self, delivery: Delivery) -> Option<Reply> {
        let is_wanted = delivery.ticket == self.ticket;
        self.running.take_if(|_| is_wanted && delivery.is_last);
        is_wanted.then_some(delivery.reply)
    }

    fn call_off(&mut self) {
        self.ticket += 1;
        if self.running.take().is_some() {
            self.runner.stop();
        }
    }

    fn order(&mut self, errand: Errand, controller: &Controller) {
        let (is_move, view) = (
            matches!(errand, Errand::Move(..) | Errand::Train(..)),
            controller.view(),
        );
        let affordable = view.clock.map_or(Duration::MAX, Clock::longest_delay);
        self.runner.start(Order {
            ticket: self.ticket,
            task: controller.task(errand),
            pause: (self.pause)(&view).min(affordable) * u32::from(is_move),
            is_new_game: std::mem::take(&mut self.is_new_game),
        });
    }
}
