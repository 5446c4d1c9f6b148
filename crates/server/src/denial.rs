//! Why the server turns a request down.

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};

/// Each has its status, and displays as a clause for the page. None names a key or a file.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Denial {
    #[error(
        "this page opens only from the whole address that the program printed, which has your key in it"
    )]
    Locked,
    #[error(
        "this server is shared, so it opens only from a link. If you are its host, that is the \
         first address that the program printed. If you are a guest, ask the host for one"
    )]
    NoKey,
    #[error("that is for the host alone, whose link is the first address that the program printed")]
    NotHost,
    #[error(
        "this link leads to no game. The host may have closed the game, or a part of the link \
         may be missing"
    )]
    WrongKey,
    #[error("the host has withdrawn this link. Ask for a new one")]
    Withdrawn,
    #[error(
        "another browser has taken this seat. If that was you, go on there, or ask the host for \
         a new link"
    )]
    Taken,
    #[error("{0}")]
    Forbidden(String),
    #[error("{0}")]
    Refused(String),
    #[error("that request is too large")]
    TooLarge,
    #[error("that request took too long to arrive")]
    TooSlow,
    #[error("that was too many requests at once: wait a moment")]
    TooFast,
    #[error("this game has as many watchers as it can take")]
    Crowded,
    #[error("the server is too busy with this game: try again")]
    Busy,
}

impl Denial {
    pub(crate) fn refused(cause: impl ToString) -> Self {
        Self::Refused(cause.to_string())
    }

    fn status(&self) -> StatusCode {
        match self {
            Self::Locked | Self::NoKey => StatusCode::UNAUTHORIZED,
            Self::NotHost | Self::WrongKey | Self::Withdrawn | Self::Taken | Self::Forbidden(_) => {
                StatusCode::FORBIDDEN
            }
            Self::Refused(_) => StatusCode::UNPROCESSABLE_ENTITY,
            Self::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Self::TooSlow => StatusCode::REQUEST_TIMEOUT,
            Self::TooFast => StatusCode::TOO_MANY_REQUESTS,
            Self::Crowded => StatusCode::CONFLICT,
            Self::Busy => StatusCode::SERVICE_UNAVAILABLE,
        }
    }
}

impl From<damson_play::Refusal> for Denial {
    fn from(refusal: damson_play::Refusal) -> Self {
        use damson_play::Refusal::{NoAnalysisYet, NotWhenShared, NotYourSeat};
        match matches!(refusal, NoAnalysisYet | NotWhenShared | NotYourSeat) {
            true => Self::Forbidden(refusal.to_string()),
            false => Self::refused(refusal),
        }
    }
}

impl IntoResponse for Denial {
    fn into_response(self) -> Response {
        let challenge = matches!(self, Self::Locked | Self::NoKey)
            .then_some([(header::WWW_AUTHENTICATE, "Bearer")]);
        (self.status(), challenge, self.to_string()).into_response()
    }
}
