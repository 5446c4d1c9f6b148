//! Work on its way to the engine, and replies on their way back.

use damson_engine::Control;
use damson_play::{Reply, Task, Worker};
use std::time::Duration;

/// One task for the engine.
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Order {
    /// Tells its replies from those to an earlier order.
    pub ticket: u64,
    /// The work.
    pub task: Task,
    /// How long after the order its last reply is due at the earliest.
    pub pause: Duration,
    /// Whether the engine should first forget all that it knows.
    pub is_new_game: bool,
}

/// A reply on its way to [`Session::receive`](crate::session::Session::receive).
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Delivery {
    pub(crate) ticket: u64,
    pub(crate) reply: Reply,
    pub(crate) is_last: bool,
}

/// Carries out orders, wherever the engine runs.
#[derive(Default)]
pub struct Workshop {
    worker: Worker,
}

impl Workshop {
    /// A workshop whose moves are repeatable if it has a `seed`.
    pub fn new(seed: Option<u64>) -> Self {
        let worker = Worker::new(seed);
        Self { worker }
    }

    /// Returns the last reply to `order`, after giving `progress` any earlier ones. There is none if
    /// `control` was stopped already.
    pub fn carry_out(
        &mut self,
        order: &Order,
        control: &Control,
        progress: &dyn Fn(Delivery),
    ) -> Option<Delivery> {
        if order.is_new_game {
            self.worker.forget();
        }
        let tell = |reply| progress(order.answer(reply, false));
        let run = || order.answer(self.worker.run(&order.task, control, &tell), true);
        (!control.is_stopped()).then(run)
    }
}

impl Order {
    fn answer(&self, reply: Reply, is_last: bool) -> Delivery {
        Delivery {
            ticket: self.ticket,
            reply,
            is_last,
        }
    }
}
