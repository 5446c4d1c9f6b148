//! The option that says how many threads make tables.

use clap::value_parser;
use damson_store::{Done, Failure};
use damson_text::message;

#[derive(clap::Args)]
pub(super) struct Threads {
    /// The threads to make tables on (at most 1024); by default one for each core
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Threads {
    pub(super) fn install(&self, work: impl FnOnce() -> Done + Send) -> Done {
        let threads = self.threads.map_or(0, usize::from);
        let failure = |cause| Failure::failed(message!("threads-unstarted", cause));
        damson_tables::on_threads(threads, work).map_err(failure)?
    }
}
