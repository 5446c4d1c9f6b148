//! Hears Ctrl-C where there are no Unix signals.

use damson_store::Failure;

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

/// Does `work`. A console that is closed ends the process by itself.
pub(super) fn watching_terminal<T>(
    _answer: impl FnOnce(i32) + Send,
    work: impl FnOnce() -> T,
) -> std::io::Result<T> {
    Ok(work())
}
