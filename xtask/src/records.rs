//! Tasks for the records.

/// Tasks for the records.
#[derive(clap::Subcommand)]
pub(crate) enum Task {}

impl Task {
    pub(crate) fn run(self) -> crate::Done {
        match self {}
    }
}
