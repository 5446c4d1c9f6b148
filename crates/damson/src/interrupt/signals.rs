//! Hears signals on a thread of its own.
//!
//! The `ctrlc` crate's thread cannot be joined, so it shows as a leak, and it cannot tell one
//! signal from another.

use nix::errno::Errno;
use nix::poll::{PollFd, PollFlags, PollTimeout, poll};
use nix::spawn::{PosixSpawnAttr, PosixSpawnFileActions, PosixSpawnFlags, posix_spawn};
use nix::sys::pthread::{Pthread, pthread_kill};
use nix::sys::signal::{SigSet, SigmaskHow, Signal};
use nix::sys::termios::{SetArg, tcgetattr, tcsetattr};
use nix::sys::wait::{WaitStatus, waitpid};
use std::io::{PipeReader, stdin};
use std::mem::replace;
use std::os::fd::AsFd;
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
    let mut is_hang_up_heard = false;
    while let Ok(signal) = heard().wait() {
        if finished.load(Ordering::SeqCst) {
            return;
        }
        // A closed terminal may send two, and the second must not cut an orderly end short.
        let is_hang_up = signal == Signal::SIGHUP;
        if !is_hang_up || !(replace(&mut is_hang_up_heard, true) || is_hang_up_ignored()) {
            answer(exit_status(signal));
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

/// Does `work`, and calls `answer` with an exit status if the terminal is closed meanwhile.
pub(super) fn watching_terminal<T>(
    answer: impl FnOnce(i32) + Send,
    work: impl FnOnce() -> T,
) -> std::io::Result<T> {
    let (finished, working) = std::io::pipe()?;
    Ok(std::thread::scope(|scope| {
        scope.spawn(move || has_hung_up(&finished).then(|| answer(exit_status(Signal::SIGHUP))));
        let _working = working;
        work()
    }))
}

/// Waits until the terminal or the pipe is closed, and says whether it was the terminal.
fn has_hung_up(pipe: &PipeReader) -> bool {
    let input = stdin();
    let mut watched = [input.as_fd(), pipe.as_fd()].map(|it| PollFd::new(it, PollFlags::POLLHUP));
    while poll(&mut watched, PollTimeout::NONE) == Err(Errno::EINTR) {}
    watched[0]
        .revents()
        .is_some_and(|seen| seen.contains(PollFlags::POLLHUP))
}

fn exit_status(signal: Signal) -> i32 {
    let killed_by_signal = 128;
    killed_by_signal + signal as i32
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
