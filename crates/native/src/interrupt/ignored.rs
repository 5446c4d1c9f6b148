//! The signals that the program was started to ignore, as by `nohup`, or by `&` in a script.

use nix::sys::signal::{SigSet, Signal};

/// Linux keeps an ignored signal for a thread that waits for it, so we must pass over it ourselves.
/// macOS drops it, and has no such file. Asking the system directly would take unsafe code.
///
/// Call it before the line editor has put in a handler of its own.
pub(super) fn signals() -> SigSet {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let mask = mask.and_then(|digits| u128::from_str_radix(digits.trim(), 16).ok());
    let is_ignored = |signal: &Signal| mask.unwrap_or(0) >> (*signal as i32 - 1) & 1 == 1;
    Signal::iterator().filter(is_ignored).collect()
}
