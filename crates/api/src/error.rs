//! Why a request is not carried out.

use damson_core::{NotationError, SetupError};
use damson_play::{Refusal, TimeControlError};
use damson_record::UnknownEncoding;
use damson_session::Unreadable;
use damson_store::Failure;
use damson_text::Message;

/// What a request comes to.
pub type Answer<T = ()> = Result<T, ApiError>;

/// Each has its status, and displays as a clause for the page. None names a key.
#[derive(Debug, thiserror::Error)]
pub enum ApiError {
    /// The query or the body cannot be parsed.
    #[error("{0}")]
    Malformed(String),
    /// It is understood, and cannot be done.
    #[error("{0}")]
    Refused(String),
    /// It is not for this seat, or not yet.
    #[error("{0}")]
    Forbidden(String),
    /// There is no such route.
    #[error("there is no such request")]
    NotFound,
    /// Its body is past this many bytes.
    #[error("that is too large: the limit is {} KiB", .0 >> 10)]
    TooLarge(usize),
    /// Its body is not said to be JSON, as that of a form on another site cannot be.
    #[error("that request needs Content-Type: application/json")]
    NotJson,
    /// It lacks the key of a server that is not shared.
    #[error(
        "this page opens only from the whole address that the program printed, which has your key in it"
    )]
    Locked,
    /// It has no key, and the server is shared.
    #[error(
        "this server is shared, so it opens only from a link. If you are its host, that is the \
         first address that the program printed. If you are a guest, ask the host for one"
    )]
    NoKey,
    /// It has a guest's key, and needs the host's.
    #[error("that is for the host alone, whose link is the first address that the program printed")]
    NotHost,
    /// Its key is not one of that game.
    #[error(
        "this link leads to no game. The host may have closed the game, or a part of the link \
         may be missing"
    )]
    WrongKey,
    /// Its key has been replaced.
    #[error("the host has withdrawn this link. Ask for a new one")]
    Withdrawn,
    /// Its key is that of a seat which another browser has.
    #[error(
        "another browser has taken this seat. If that was you, go on there, or ask the host for \
         a new link"
    )]
    Taken,
    /// Its body has stalled.
    #[error("that request took too long to arrive")]
    TooSlow,
    /// Its link is past its rate.
    #[error("that was too many requests at once: wait a moment")]
    TooFast,
    /// It comes from one watcher too many.
    #[error("this game has as many watchers as it can take")]
    Crowded,
    /// Its game has too many requests waiting.
    #[error("the server is too busy with this game: try again")]
    Busy,
    /// Its work has panicked.
    #[error("the server failed")]
    Failed,
}

impl ApiError {
    /// For a request that cannot be done because of `cause`.
    pub fn refused(cause: impl ToString) -> Self {
        Self::Refused(cause.to_string())
    }

    /// Its HTTP status.
    pub fn status(&self) -> u16 {
        match self {
            Self::Malformed(_) => 400,
            Self::Locked | Self::NoKey => 401,
            Self::NotHost | Self::WrongKey | Self::Withdrawn => 403,
            Self::Taken | Self::Forbidden(_) => 403,
            Self::NotFound => 404,
            Self::TooSlow => 408,
            Self::Crowded => 409,
            Self::TooLarge(_) => 413,
            Self::NotJson => 415,
            Self::Refused(_) => 422,
            Self::TooFast => 429,
            Self::Failed => 500,
            Self::Busy => 503,
        }
    }
}

impl From<Refusal> for ApiError {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::NoAnalysisYet | Refusal::NotWhenShared | Refusal::NotYourSeat => {
                Self::Forbidden(refusal.to_string())
            }
            _ => Self::refused(refusal),
        }
    }
}

/// Lets `?` turn each of these errors into a plain refusal.
macro_rules! refusals {
    ($($cause:ty),*) => {$(
        impl From<$cause> for ApiError {
            fn from(cause: $cause) -> Self {
                Self::refused(cause)
            }
        }
    )*};
}

refusals!(Message, &str, String, std::io::Error, Failure, Unreadable);
refusals!(NotationError, SetupError, TimeControlError, UnknownEncoding);
