//! Hears signals on a thread of its own.
//!
//! The `ctrlc` crate's thread cannot be joined, so it shows as a leak, and it cannot tell one
//! signal from another.

use nix::errno::Errno;
use nix::poll::{PollFd, PollFlags, PollTimeout, poll};
use nix::sys::pthread::{Pthread, pthread_kill};
use nix::sys::signal::{SigSet, SigmaskHow, Signal};
use nix::sys::termios::{SetArg, tcgetattr, tcsetattr};
use std::io::{PipeReader, stdin};
use std::os::fd::AsFd;
use std::os::unix::thread::JoinHandleExt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// Does `work`, and meanwhile calls `answer` with the exit status that each signal calls for,
/// unless the program was started to ignore that signal.
pub(super) fn listening<T>(answer: impl Fn(i32) + Send + 'static, work: impl FnOnce() -> T) -> T {
    let (finished, ignored) = (Arc::new(AtomicBool::new(false)), super::ignored::signals());
    let seen = Arc::clone(&finished);
    // Every later thread inherits the mask, so the signals reach the listener alone.
    let _ = heard().thread_block();
    let listener = Listener(thread::spawn(move || listen(&answer, ignored, &seen)));
    let result = work();
    finished.store(true, Ordering::SeqCst);
    listener.end();
    result
}

fn listen(answer: &dyn Fn(i32), mut ignored: SigSet, finished: &AtomicBool) {
    while let Ok(signal) = heard().wait() {
        if finished.load(Ordering::SeqCst) {
            return;
        }
        if !ignored.contains(signal) {
            answer(exit_status(signal));
        }
        // A closed terminal may send two, and the second must not cut an orderly end short.
        if signal == Signal::SIGHUP {
            ignored.add(signal);
        }
    }
}

/// A thread that waits for signals, so that only a signal can wake it.
struct Listener(JoinHandle<()>);

impl Listener {
    /// Unlike the others, no shell starts a program with this one ignored.
    const WAKER: Signal = Signal::SIGUSR2;
    const TIMEOUT: Duration = Duration::from_secs(2);
    const PAUSE: Duration = Duration::from_micros(100);

    /// If even the waker is ignored, macOS never delivers it, and the thread is left to the exit.
    fn end(self) {
        let _ = pthread_kill(self.0.as_pthread_t() as Pthread, Self::WAKER);
        let started = Instant::now();
        // Waiting on a channel would give the main thread a handle, which shows as a leak.
        while !self.0.is_finished() {
            if started.elapsed() > Self::TIMEOUT {
                return;
            }
            thread::sleep(Self::PAUSE);
        }
        let _ = self.0.join();
    }
}

/// Does `work`, and calls `answer` with an exit status if the terminal is closed meanwhile.
pub(super) fn watching_terminal<T>(
    answer: impl FnOnce(i32) + Send,
    work: impl FnOnce() -> T,
) -> std::io::Result<T> {
    let (finished, working) = std::io::pipe()?;
    Ok(thread::scope(|scope| {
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
    Signal::SIGINT | Signal::SIGTERM | Signal::SIGHUP | Listener::WAKER
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::mpsc;

    #[test]
    fn a_listener_that_the_waker_never_reaches_does_not_hold_up_the_exit() {
        let (sender, deaf) = mpsc::channel::<()>();
        heard().thread_block().unwrap();
        Listener(thread::spawn(move || deaf.recv().unwrap())).end();
        assert!(sender.send(()).is_ok());
    }
}
