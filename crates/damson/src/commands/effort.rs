//! The options that say how hard to search.

use clap::value_parser;
use damson_engine::{Engine, Limits, Tables};
use damson_native::seconds;
use damson_protocols::SearchLimits;
use std::time::Duration;

/// How long each search lasts, and what it may use. It ends at the first limit that it reaches.
#[derive(clap::Args)]
pub(super) struct Effort {
    /// Search a position for this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    time: Option<Duration>,

    /// Search this many moves ahead, counting both players' (at most 100)
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=i64::from(Limits::DEEPEST)))]
    depth: Option<u32>,

    /// Search this many positions
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    nodes: Option<u64>,

    /// The threads to search on (at most 256)
    #[arg(long, value_name = "N", default_value = "1", value_parser = value_parser!(u16).range(1..=Engine::MOST_THREADS as i64))]
    threads: u16,

    /// The memory for positions already searched (at most 16384; by default 64, or 16 in a review)
    #[arg(long, value_name = "MIB", value_parser = value_parser!(u16).range(1..=Engine::MOST_TABLE_MIB as i64))]
    hash: Option<u16>,
}

impl Effort {
    /// An engine whose table has `usual_mib` MiB, unless another size was asked for.
    pub(super) fn engine(&self, usual_mib: usize) -> Engine {
        let table_mib = self.hash.map_or(usual_mib, usize::from);
        Engine::new(table_mib, self.threads.into()).with_tables(Some(Tables::of_user()))
    }

    /// The limits that were asked for, unless none was.
    pub(super) fn limits(&self) -> Option<Limits> {
        let limits = Limits::default();
        let limits = self.time.map_or(limits, |time| limits.time(time));
        let limits = self.depth.map_or(limits, |depth| limits.depth(depth));
        let limits = self.nodes.map_or(limits, |nodes| limits.nodes(nodes));
        self.asked().map(|_| limits)
    }

    /// The same for another engine.
    pub(super) fn asked(&self) -> Option<SearchLimits> {
        let Self {
            time, depth, nodes, ..
        } = *self;
        Some(SearchLimits { time, depth, nodes }).filter(|it| *it != SearchLimits::default())
    }
}
