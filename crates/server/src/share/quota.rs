//! A limit on the rate of requests.

use governor::Quota;
use std::num::NonZeroU32;

/// So many `requests` a second, of which a few seconds' worth may come at once.
pub(super) fn per_second(requests: u32) -> Quota {
    let seconds_at_once = 4;
    let at_least_one = |count| NonZeroU32::new(count).unwrap_or(NonZeroU32::MIN);
    Quota::per_second(at_least_one(requests)).allow_burst(at_least_one(seconds_at_once * requests))
}
