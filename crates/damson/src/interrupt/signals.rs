//! Hears signals on a thread of its own.
//!
//! The `ctrlc` crate's thread cannot be joined, so it shows as a leak, and it cannot tell one
//! signal from another.

use nix::poll::{PollFd, PollFlags, PollTimeout, poll};
use nix::spawn::{PosixSpawnAttr, PosixSpawnFileActions, PosixSpawnFlags, posix_spawn};
use nix::sys::pthread::{Pthread, pthread_kill};
use nix::sys::signal::{SigSet, SigmaskHow, Signal};
use nix::sys::termios::{SetArg, tcgetattr, tcsetattr};
use nix::sys::wait::{WaitStatus, waitpid};
use std::io::stdin;
use std::mem::replace;
use std::os::fd::AsFd;
use std::os::unix::thread::JoinHandleExt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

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
    let (killed_by_signal, mut has_hung_up) = (128, false);
    while let Ok(signal) = heard().wait() {
        if finished.load(Ordering::SeqCst) {
            return;
        }
        // A closed terminal may send two, and the second must not cut an orderly end short.
        let is_hang_up = signal == Signal::SIGHUP;
        if !is_hang_up || !(replace(&mut has_hung_up, true) || is_hang_up_ignored()) {
            answer(killed_by_signal + signal as i32);
        }
    }
}

/// Whether the program was started as `nohup` starts one. Asking the system takes unsafe code, but
/// a child inherits the answer.
fn is_hang_up_ignored() -> bool {
    let probe = || {
        let (actions, mut setup) = (PosixSpawnFileActions::init()?, PosixSpawnAttr::init()?);
        setup.set_flags(PosixSpawnFlags::POSIX_SPAWN_SETSIGMASK)?;
        setup.set_sigmask(&SigSet::empty())?;
        let call = [c"sh", c"-c", c"kill -HUP $$"];
        waitpid(
            posix_spawn(c"/bin/sh", &actions, &setup, &call, &[c""; 0])?,
            None,
        )
    };
    matches!(probe(), Ok(WaitStatus::Exited(_, 0)))
}

/// Waits up to `patience` for a key, and says whether the terminal has been closed instead.
pub(super) fn has_hung_up(patience: Duration) -> bool {
    let input = stdin();
    let mut watched = [PollFd::new(input.as_fd(), PollFlags::POLLIN)];
    let _ = poll(
        &mut watched,
        PollTimeout::try_from(patience).unwrap_or(PollTimeout::MAX),
    );
    watched[0]
        .revents()
        .is_some_and(|seen| seen.contains(PollFlags::POLLHUP))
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
    Signal::SIGINT | Signal::SIGTERM | Signal::SIGHUP
}
