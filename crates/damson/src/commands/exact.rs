//! The commands that deal in exact values.

mod report;
mod solve;
mod tables;

use crate::context::Context;
use crate::failure::{Done, Failure};
use clap::value_parser;
use std::time::Duration;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Prove who wins a position, and show a line of best play
    Solve(solve::Args),
    /// Checkers: build endgame tables, which the computer then plays from
    Tables(tables::Args),
}

impl Command {
    pub(crate) fn run(self, context: &Context) -> Done {
        match self {
            Self::Solve(args) => args.threads.install(|| args.run(context)),
            Self::Tables(args) => args.threads.install(|| args.run(context)),
        }
    }
}

#[derive(clap::Args)]
struct Threads {
    /// The threads to make tables on (at most 1024); by default one for each core
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Threads {
    fn install(&self, work: impl FnOnce() -> Done + Send) -> Done {
        let threads = self.threads.map_or(0, usize::from);
        let failure = |cause| Failure::Failed(format!("cannot start the threads: {cause}"));
        damson_tables::on_threads(threads, work).map_err(failure)?
    }
}

/// `number` with a comma before every third digit.
fn grouped(number: u64) -> String {
    indicatif::HumanCount(number).to_string()
}

/// Reads a time above zero.
pub(super) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = seconds_or_zero(text).ok().filter(|time| !time.is_zero());
    time.ok_or("give a number of seconds above 0, such as 2.5")
}

/// Reads a time. One that is too long to count is the longest there is.
pub(super) fn seconds_or_zero(text: &str) -> Result<Duration, &'static str> {
    let number = text.trim().parse().ok().filter(|number| *number >= 0.0);
    let time = |number| Duration::try_from_secs_f64(number).unwrap_or(Duration::MAX);
    number
        .map(time)
        .ok_or("give a number of seconds, such as 2.5")
}
