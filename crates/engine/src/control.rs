//! Ends a search from another thread.

use crate::Limits;
use crate::limits::Allowance;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};

/// A handle on the searches that are given it. Clones share one state.
#[derive(Clone, Debug, Default)]
pub struct Control(Arc<Orders>);

#[derive(Debug, Default)]
struct Orders {
    stopped: AtomicBool,
    allowance: Mutex<Option<Allowance>>,
}

impl Control {
    /// Ends the search, which returns the best move so far. It stays stopped: a later search needs
    /// a new `Control`. This takes no lock.
    pub fn stop(&self) {
        self.0.stopped.store(true, Relaxed);
    }

    /// Whether [`Control::stop`] has been called.
    pub fn is_stopped(&self) -> bool {
        self.0.stopped.load(Relaxed)
    }

    /// Replaces the search's time and clock with those of `limits`, counted from now. That turns
    /// pondering into a timed search. The other limits stay as they were.
    pub fn start_clock(&self, limits: Limits) {
        let allowance = self.0.allowance.lock();
        *allowance.unwrap_or_else(PoisonError::into_inner) = limits.allowance();
    }

    pub(crate) fn allowance(&self) -> Option<Allowance> {
        let allowance = self.0.allowance.lock();
        *allowance.unwrap_or_else(PoisonError::into_inner)
    }
}
