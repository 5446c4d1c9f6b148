//! Times on the command line.

use damson_text::{Message, message};
use std::time::Duration;

/// Reads a time above zero.
///
/// # Errors
///
/// If `text` is not one.
pub fn seconds(text: &str) -> Result<Duration, Message> {
    let time = seconds_or_zero(text).ok().filter(|time| !time.is_zero());
    time.ok_or(message!("seconds-not-positive"))
}

/// Reads a time. One that is too long to count is the longest there is.
///
/// # Errors
///
/// If `text` is not one.
pub fn seconds_or_zero(text: &str) -> Result<Duration, Message> {
    let number = text.trim().parse().ok().filter(|number| *number >= 0.0);
    let time = |number| Duration::try_from_secs_f64(number).unwrap_or(Duration::MAX);
    number.map(time).ok_or(message!("seconds-not-a-number"))
}
