//! Tasks for the engine.

/// Tasks for the engine.
#[derive(clap::Subcommand)]
pub(crate) enum Task {}

impl Task {
    pub(crate) fn run(self) -> crate::Done {
        match self {}
    }
}
