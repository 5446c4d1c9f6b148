//! Hears Ctrl-C where there are no Unix signals.

use crate::failure::Failure;

/// Does `work`, and from now on calls `answer` with an exit status at each Ctrl-C.
pub(super) fn listening<T>(answer: impl Fn(i32) + Send + 'static, work: impl FnOnce() -> T) -> T {
    let _ = ctrlc::set_handler(move || answer(Failure::Interrupted.exit_status().into()));
    work()
}

pub(super) fn unblocked<T>(work: impl FnOnce() -> T) -> T {
    work()
}

/// A call that takes the console out of raw mode.
pub(super) fn terminal_restorer() -> impl FnOnce() + Send {
    || drop(crossterm::terminal::disable_raw_mode())
}

/// Waits up to `patience` for a key. A console that is closed ends the process by itself.
pub(super) fn has_hung_up(patience: std::time::Duration) -> bool {
    crossterm::event::poll(patience).is_err()
}
