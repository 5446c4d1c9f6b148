//! Tasks for the records.

mod bench;
mod sample;

/// Tasks for the records.
#[derive(clap::Subcommand)]
pub(crate) enum Task {
    /// Time `check` on 10,000 and 100,000 games, watch its memory, and race it against a peer
    BenchRecords(bench::Bench),
    /// Print the records of some random games
    SampleRecords(sample::Sample),
}

impl Task {
    pub(crate) fn run(self) -> crate::Done {
        match self {
            Self::BenchRecords(bench) => bench.run(),
            Self::SampleRecords(sample) => sample.print(),
        }
    }
}
