//! The ways in which a run stops early.

use damson_core::{SetupError, printable};
use std::fmt::Display;
use std::io;
use std::path::Path;

/// What a command or front end returns.
pub type Done<T = ()> = Result<T, Failure>;

/// Why a run did not simply finish.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    /// The arguments are wrong.
    #[error("{0}")]
    Usage(String),
    /// The work could not be done.
    #[error("{0}")]
    Failed(String),
    /// The work went wrong, and the user has been told how.
    #[error("something went wrong")]
    Reported,
    /// Whoever read standard output has gone, which is no fault.
    #[error("the output was closed")]
    ClosedPipe,
    /// Ctrl-C.
    #[error("it was interrupted")]
    Interrupted,
}

impl Failure {
    /// A failure to `verb` the file at `path`.
    pub fn file(verb: &str, path: &Path, cause: impl Display) -> Self {
        let path = printable(&path.to_string_lossy());
        Self::Failed(format!("cannot {verb} {path}: {cause}"))
    }

    /// What the process ends with.
    pub fn exit_status(&self) -> u8 {
        match self {
            Self::ClosedPipe => 0,
            Self::Failed(_) | Self::Reported => 1,
            Self::Usage(_) => 2,
            Self::Interrupted => 130,
        }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Failed(format!("input or output failed: {error}")),
        }
    }
}

impl From<SetupError> for Failure {
    fn from(error: SetupError) -> Self {
        Self::Usage(error.to_string())
    }
}
