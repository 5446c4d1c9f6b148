//! The API's answers as HTTP.

use axum::body::Body;
use axum::http::{StatusCode, header};
use axum::response::{AppendHeaders, IntoResponse};
use damson_api::{Answer, ApiError, Response};

/// What a route returns.
pub(crate) type Reply = Result<axum::response::Response, Rejection>;

pub(crate) struct Rejection(ApiError);

impl From<ApiError> for Rejection {
    fn from(error: ApiError) -> Self {
        Self(error)
    }
}

impl IntoResponse for Rejection {
    fn into_response(self) -> axum::response::Response {
        let status = StatusCode::from_u16(self.0.status()).unwrap_or(StatusCode::BAD_REQUEST);
        let is_keyless = status == StatusCode::UNAUTHORIZED;
        let challenge = is_keyless.then_some([(header::WWW_AUTHENTICATE, "Bearer")]);
        (status, challenge, self.0.to_string()).into_response()
    }
}

pub(crate) fn reply(answer: Answer<Response>) -> Reply {
    let (headers, body) = answer?.into_parts();
    Ok((AppendHeaders(headers), Body::from(body)).into_response())
}

/// Does `work` off the thread that takes requests, since it may wait for the room or the disk.
pub(crate) async fn aside(work: impl FnOnce() -> Answer<Response> + Send + 'static) -> Reply {
    let done = tokio::task::spawn_blocking(work).await;
    reply(done.unwrap_or(Err(ApiError::Failed)))
}
