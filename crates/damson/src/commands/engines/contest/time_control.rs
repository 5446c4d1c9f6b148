//! How long a player may think.

use crate::commands::engines::message::Message;
use crate::commands::seconds::{seconds, seconds_or_zero};
use clap::value_parser;
use damson_engine::Limits;
use std::fmt;
use std::time::Duration;

/// The limit for level 10 and for Hub engines. The lower levels keep their own.
#[derive(clap::Args, Clone, Copy, Debug)]
pub(super) struct TimeControl {
    /// The time for each move; 0.1 unless another limit is given
    #[arg(long, alias = "move-time", value_name = "SECONDS", value_parser = seconds, group = "limit")]
    time: Option<Duration>,

    /// The depth of each search
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=100), group = "limit")]
    depth: Option<u32>,

    /// The positions that each search may visit
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..), group = "limit")]
    nodes: Option<u64>,

    /// Each player's time for a whole game
    #[arg(long, value_name = "SECONDS", value_parser = seconds, group = "limit")]
    clock: Option<Duration>,

    /// What the clock gains before each move
    #[arg(long, value_name = "SECONDS", value_parser = seconds_or_zero, requires = "clock")]
    increment: Option<Duration>,

    /// How late a Hub engine may be before it forfeits; 5, or 60 to start or with --depth or --nodes
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    patience: Option<Duration>,
}

impl TimeControl {
    const USUAL_TIME: Duration = Duration::from_millis(100);
    const USUAL_PATIENCE: Duration = Duration::from_secs(5);
    const UNTIMED_PATIENCE: Duration = Duration::from_secs(60);

    fn move_time(self) -> Duration {
        self.time.unwrap_or(Self::USUAL_TIME)
    }

    fn increment(self) -> Duration {
        self.increment.unwrap_or_default()
    }

    /// The clock with this move's increment.
    fn available(self) -> Option<Duration> {
        Some(self.clock?.saturating_add(self.increment()))
    }

    /// What is left after a move that took `spent`.
    pub(super) fn after(self, spent: Duration) -> Self {
        let clock = self.available().map(|time| time.saturating_sub(spent));
        Self { clock, ..self }
    }

    pub(super) fn limits(self) -> Limits {
        let limits = Limits::default();
        match (self.depth, self.nodes, self.available()) {
            (Some(depth), ..) => limits.depth(depth),
            (_, Some(nodes), _) => limits.nodes(nodes),
            (.., Some(left)) => limits.clock(left, self.increment(), None),
            (None, None, None) => limits.time(self.move_time()),
        }
    }

    /// The same limit as a Hub command.
    pub(super) fn level(self) -> Message {
        let (level, increment) = (Message::new("level"), self.increment().as_secs_f64());
        match (self.depth, self.nodes, self.clock) {
            (Some(depth), ..) => level.with("depth", depth),
            (_, Some(nodes), _) => level.with("nodes", nodes),
            (.., Some(left)) => level
                .with("time", left.as_secs_f64())
                .with("inc", increment),
            (None, None, None) => level.with("move-time", self.move_time().as_secs_f64()),
        }
    }

    /// How long to wait for an answer that has no time limit.
    pub(super) fn untimed_wait(self) -> Duration {
        self.patience.unwrap_or(Self::UNTIMED_PATIENCE)
    }

    /// How long to wait for a move.
    pub(super) fn wait(self) -> Duration {
        if self.depth.is_some() || self.nodes.is_some() {
            return self.untimed_wait();
        }
        let allowed = self.available().unwrap_or(self.move_time());
        allowed.saturating_add(self.patience.unwrap_or(Self::USUAL_PATIENCE))
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [time, increment] = [self.move_time(), self.increment()].map(|it| it.as_secs_f64());
        match (
            self.depth,
            self.nodes,
            self.clock.map(|it| it.as_secs_f64()),
        ) {
            (Some(depth), ..) => write!(formatter, "depth {depth}"),
            (_, Some(nodes), _) => write!(formatter, "{nodes} nodes a move"),
            (.., Some(clock)) => write!(formatter, "{clock} s a game and {increment} s a move"),
            (None, None, None) => write!(formatter, "{time} s a move"),
        }
    }
}
