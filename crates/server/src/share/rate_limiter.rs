//! A limit on the rate of requests.

use std::time::{Duration, Instant};

/// Allows so many requests a second, and lets a few seconds' worth come at once.
#[derive(Clone, Copy)]
pub(super) struct RateLimiter {
    interval: Duration,
    /// When the requests so far would have ended, had they come evenly.
    paid_until: Instant,
}

impl RateLimiter {
    const BURST: Duration = Duration::from_secs(4);

    pub(super) fn per_second(requests: u32, now: Instant) -> Self {
        Self {
            interval: Duration::from_secs(1) / requests,
            paid_until: now,
        }
    }

    /// Counts a request, and says how long it must wait to keep within the rate.
    pub(super) fn book(&mut self, now: Instant) -> Duration {
        self.paid_until = self.paid_until.max(now) + self.interval;
        self.paid_until.duration_since(now + Self::BURST)
    }

    /// Counts a request if it need not wait, and says whether that is so.
    pub(super) fn grant(&mut self, now: Instant) -> bool {
        let mut booked = *self;
        let is_granted = booked.book(now).is_zero();
        *self = if is_granted { booked } else { *self };
        is_granted
    }

    /// Whether it is as good as new.
    pub(super) fn is_rested(&self, now: Instant) -> bool {
        self.paid_until <= now
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_is_granted_and_then_only_the_rate() {
        let start = Instant::now();
        let mut rate_limiter = RateLimiter::per_second(10, start);
        let mut granted_at = |seconds| {
            let now = start + Duration::from_secs(seconds);
            (0..1000).filter(|_| rate_limiter.grant(now)).count()
        };
        assert_eq!([0, 1, 3, 60].map(&mut granted_at), [40, 10, 20, 40]);
    }

    #[test]
    fn requests_beyond_a_burst_wait_their_turn() {
        let now = Instant::now();
        let mut rate_limiter = RateLimiter::per_second(10, now);
        let waits: Vec<u128> = (0..42)
            .map(|_| rate_limiter.book(now).as_millis())
            .collect();
        assert_eq!(waits[39..], [0, 100, 200]);
    }
}
