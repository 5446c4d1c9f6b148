//! The time of day, which the standard library does not have in a browser.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

/// The time now.
pub fn now() -> SystemTime {
    chrono::Utc::now().into()
}

/// The same time, counted from 1970.
pub fn since_epoch() -> Duration {
    now().duration_since(UNIX_EPOCH).unwrap_or_default()
}
