//! When another engine's search ends.

use crate::hub_line::HubLine;
use std::time::Duration;

/// The search ends at the first of these that it reaches. With none, it goes on until it is stopped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SearchLimits {
    /// Its time.
    pub time: Option<Duration>,
    /// Its depth, in plies.
    pub depth: Option<u32>,
    /// The positions that it may visit.
    pub nodes: Option<u64>,
}

impl SearchLimits {
    /// Those of a search that has only a `time`, if that.
    pub fn of_time(time: Option<Duration>) -> Self {
        Self {
            time,
            ..Self::default()
        }
    }

    pub(super) fn level(self) -> HubLine {
        let level = HubLine::new("level");
        if self == Self::default() {
            return level.with_flag("infinite");
        }
        let seconds = self.time.map(|it| format!("{:.3}", it.as_secs_f64()));
        let level = seconds
            .iter()
            .fold(level, |to, it| to.with("move-time", it));
        let level = self.depth.iter().fold(level, |to, it| to.with("depth", it));
        self.nodes.iter().fold(level, |to, it| to.with("nodes", it))
    }
}
