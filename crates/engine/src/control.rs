//! Ends a search from another thread.

use crate::Limits;
use crate::limits::TimeLimit;
use damson_core::locked;
use std::fmt;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

/// A handle on the searches that are given it. Clones share one state.
#[derive(Clone, Debug, Default)]
pub struct Control(Arc<Orders>);

#[derive(Debug, Default)]
struct Orders {
    stopped: AtomicBool,
    time_limit: Mutex<Option<TimeLimit>>,
    question: Option<Question>,
}

struct Question(Box<dyn Fn() -> bool + Send + Sync + RefUnwindSafe + UnwindSafe>);

impl fmt::Debug for Question {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Question")
    }
}

impl Control {
    /// A control for a program with one thread, which stops once `must_stop` says so. A search asks
    /// that about every millisecond.
    pub fn asking(
        must_stop: impl Fn() -> bool + Send + Sync + RefUnwindSafe + UnwindSafe + 'static,
    ) -> Self {
        Self(Arc::new(Orders {
            question: Some(Question(Box::new(must_stop))),
            ..Orders::default()
        }))
    }

    /// Ends the search, which returns the best move so far. It stays stopped: a later search needs
    /// a new `Control`. This takes no lock.
    pub fn stop(&self) {
        self.0.stopped.store(true, Relaxed);
    }

    /// Whether [`Control::stop`] has been called, or the search has otherwise been told to stop.
    pub fn is_stopped(&self) -> bool {
        let orders = &*self.0;
        if !orders.stopped.load(Relaxed) && orders.question.as_ref().is_some_and(|it| it.0()) {
            self.stop();
        }
        orders.stopped.load(Relaxed)
    }

    /// Replaces the search's time and clock with those of `limits`, counted from now. That turns
    /// pondering into a timed search. The other limits stay as they were.
    pub fn start_clock(&self, limits: Limits) {
        *locked(&self.0.time_limit) = limits.time_limit();
    }

    pub(crate) fn time_limit(&self) -> Option<TimeLimit> {
        *locked(&self.0.time_limit)
    }
}
