//! Which moves the threads are searching just now.
//!
//! A thread that meets a claimed move puts it off, and searches the others first. By the time that it
//! comes back, the table mostly has the answer. This is the simplified form of ABDADA.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// A mark for each move that is being searched. A lost or a stale one costs only time.
pub(super) struct Claims([AtomicU64; Claims::SLOTS]);

/// One thread's claim, which ends when it is dropped.
pub(super) struct Claim<'a>(&'a AtomicU64);

impl Claims {
    const SLOTS: usize = 1 << 10;
    /// Odd, and with no pattern in its bits.
    const SPREAD: u64 = 0x9E37_79B9_7F4A_7C15;

    pub(super) fn new() -> Self {
        Self(std::array::from_fn(|_| AtomicU64::new(0)))
    }

    /// Claims the move with this `index` in the position with `key`, unless another thread has.
    #[inline(always)]
    pub(super) fn claim(&self, key: u64, index: usize) -> Option<Claim<'_>> {
        let mark = key ^ (index as u64).wrapping_mul(Self::SPREAD);
        let slot = &self.0[mark as usize % Self::SLOTS];
        (slot.load(Relaxed) != mark).then(|| {
            slot.store(mark, Relaxed);
            Claim(slot)
        })
    }
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}

#[test]
fn a_move_has_one_claim_at_a_time() {
    let claims = Claims::new();
    let first = claims.claim(77, 3);
    assert!(first.is_some() && claims.claim(77, 3).is_none());
    assert!(claims.claim(77, 4).is_some() && claims.claim(78, 3).is_some());
    drop(first);
    assert!(claims.claim(77, 3).is_some());
}
