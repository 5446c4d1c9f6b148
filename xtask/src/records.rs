//! Tasks for the records.

mod bench;
mod explorer_bench;
mod explorer_check;
mod sample;

/// Tasks for the records.
#[derive(clap::Subcommand)]
pub(crate) enum Task {
    /// Time `check` on 10,000 and 100,000 games, watch its memory, and race it against a peer
    BenchRecords(bench::Bench),
    /// Time the explorer's indexing against `check`, its answers, and a search for a pattern
    BenchExplorer(explorer_bench::Bench),
    /// Hold the explorer's counts in some files against a plain replay
    CheckExplorer(explorer_check::Check),
    /// Print the records of some random games
    SampleRecords(sample::Sample),
}

impl Task {
    pub(crate) fn run(self) -> crate::Done {
        match self {
            Self::BenchRecords(bench) => bench.run(),
            Self::BenchExplorer(bench) => bench.run(),
            Self::CheckExplorer(check) => check.run(),
            Self::SampleRecords(sample) => sample.print(),
        }
    }
}
