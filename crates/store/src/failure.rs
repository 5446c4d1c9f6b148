//! The ways in which a run stops early.

use damson_core::SetupError;
use damson_text::{Message, Worded, message};
use std::io;
use std::path::Path;

/// What a command or front end returns.
pub type Done<T = ()> = Result<T, Failure>;

/// Why a run did not simply finish.
#[derive(Debug, PartialEq, Eq, thiserror::Error, Worded)]
#[worded("failure")]
pub enum Failure {
    /// The arguments are wrong.
    #[worded(transparent)]
    Usage(Message),
    /// The work could not be done.
    #[worded(transparent)]
    Failed(Message),
    /// The work went wrong, and the user has been told how.
    Reported,
    /// Whoever read standard output has gone, which is no fault.
    ClosedPipe,
    /// Ctrl-C.
    Interrupted,
}

impl Failure {
    /// The arguments are wrong, for this `cause`.
    pub fn usage(cause: impl Worded) -> Self {
        Self::Usage(cause.message())
    }

    /// The work could not be done, for this `cause`.
    pub fn failed(cause: impl Worded) -> Self {
        Self::Failed(cause.message())
    }

    /// The file at `path` cannot be read.
    pub fn unreadable(path: &Path, cause: impl Worded) -> Self {
        Self::Failed(message!("failure-unreadable", path, cause))
    }

    /// The file at `path` cannot be written.
    pub fn unwritable(path: &Path, cause: impl Worded) -> Self {
        Self::Failed(message!("failure-unwritable", path, cause))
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
            _ => Self::Failed(message!("failure-io", error)),
        }
    }
}

impl From<SetupError> for Failure {
    fn from(error: SetupError) -> Self {
        Self::Usage(error.message())
    }
}
