//! Hears signals on a thread of its own.
//!
//! The `ctrlc` crate's thread cannot be joined, so it shows as a leak, and it cannot tell one
//! signal from another.

use nix::sys::pthread::{Pthread, pthread_kill};
use nix::sys::signal::{SigSet, SigmaskHow, Signal};
use nix::sys::termios::{SetArg, tcgetattr, tcsetattr};
use std::io::stdin;
use std::os::unix::thread::JoinHandleExt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Does `work`, and meanwhile calls `answer` with the exit status that each signal calls for.
pub(super) fn listening<T>(answer: impl Fn(i32) + Send + 'static, work: impl FnOnce() -> T) -> T {
    let finished = Arc::new(AtomicBool::new(false));
    let seen = Arc::clone(&finished);
    // Every later thread inherits the mask, so the signals reach the listener alone.
    let _ = heard().thread_block();
    let listener = std::thread::spawn(move || listen(&answer, &seen));
    let result = work();
    finished.store(true, Ordering::SeqCst);
    if pthread_kill(listener.as_pthread_t() as Pthread, Signal::SIGINT).is_ok() {
        let _ = listener.join();
    }
    result
}

fn listen(answer: &dyn Fn(i32), finished: &AtomicBool) {
    let killed_by_signal = 128;
    while let Ok(signal) = heard().wait() {
        if finished.load(Ordering::SeqCst) {
            return;
        }
        answer(killed_by_signal + signal as i32);
    }
}

pub(super) fn unblocked<T>(work: impl FnOnce() -> T) -> T {
    let before = heard().thread_swap_mask(SigmaskHow::SIG_UNBLOCK);
    let result = work();
    let _ = before.and_then(|mask| mask.thread_set_mask());
    result
}

/// A call that puts the terminal's modes back as they are now.
pub(super) fn terminal_restorer() -> impl FnOnce() + Send {
    let modes = tcgetattr(stdin());
    move || {
        let _ = modes.and_then(|modes| tcsetattr(stdin(), SetArg::TCSANOW, &modes));
    }
}

fn heard() -> SigSet {
    Signal::SIGINT | Signal::SIGTERM
}
