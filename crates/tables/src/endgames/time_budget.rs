//! Time that a search lends for making tables, where there is no other thread.

use damson_core::locked;
use std::panic::RefUnwindSafe;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

/// Says whether the work may go on.
pub type MayGoOn = Arc<dyn Fn() -> bool + Send + Sync + RefUnwindSafe>;

#[derive(Default)]
pub(super) struct TimeBudget {
    is_made: AtomicBool,
    is_spent: AtomicBool,
    looks: AtomicU32,
    judge: Mutex<Option<MayGoOn>>,
}

impl TimeBudget {
    /// The builder looks at every position, which is far too often to ask.
    const LOOKS_PER_QUESTION: u32 = 1024;

    pub(super) fn renew(&self, may_go_on: MayGoOn) {
        *locked(&self.judge) = Some(may_go_on);
        self.looks.store(0, Relaxed);
        self.is_spent.store(false, Relaxed);
        self.is_made.store(true, Relaxed);
    }

    #[inline]
    pub(super) fn is_made(&self) -> bool {
        self.is_made.load(Relaxed)
    }

    /// Once true, it stays so until the next renewal, so a table with a gap is never kept.
    #[inline]
    pub(super) fn has_run_out(&self) -> bool {
        self.is_made() && (self.is_spent.load(Relaxed) || self.look())
    }

    fn look(&self) -> bool {
        let looks = self.looks.fetch_add(1, Relaxed);
        if looks.is_multiple_of(Self::LOOKS_PER_QUESTION) {
            let judge = locked(&self.judge);
            let must_end = judge.as_ref().is_some_and(|may_go_on| !may_go_on());
            self.is_spent.fetch_or(must_end, Relaxed);
        }
        self.is_spent.load(Relaxed)
    }
}
