//! Requests as they come over HTTP, and the API's answers as HTTP.

use crate::credentials::Credentials;
use crate::key::Key;
use axum::body::{Body, Bytes, to_bytes};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{AppendHeaders, IntoResponse};
use damson_api::{Access, Answer, ApiError, Asked, Response, Route};
use damson_text::Language;
use std::time::{Duration, Instant};

/// A request that has passed the gate.
pub(crate) struct Call {
    pub(crate) credentials: Credentials,
    pub(crate) asked: Asked,
    pub(crate) body: Bytes,
    pub(crate) arrived: Instant,
}

impl Call {
    /// A move has some dozens.
    const MOST_GUEST_BYTES: usize = 4 << 10;
    const GUEST_TIMEOUT: Duration = Duration::from_secs(10);

    /// The request with this `head`, to a server whose host has the key `host`.
    pub(crate) fn new(head: &Parts, body: Bytes, host: &Key) -> Answer<Self> {
        let language = head.extensions.get().cloned().unwrap_or_default();
        Ok(Self {
            credentials: Credentials::of(&head.headers, host)?,
            asked: Asked::read(head.uri.query().unwrap_or_default(), language)?,
            body,
            arrived: Instant::now(),
        })
    }

    /// Reads the `body` of a request for `route`, within the limits of those who may make it.
    pub(crate) async fn read_body<H>(route: &Route<H>, head: &Parts, body: Body) -> Answer<Bytes> {
        let too_large = |most: usize| Err(ApiError::TooLarge(most >> 10));
        let read = async |most| to_bytes(body, most).await.or(too_large(most));
        if route.access != Access::Host {
            let read = tokio::time::timeout(Self::GUEST_TIMEOUT, read(Self::MOST_GUEST_BYTES));
            return read.await.unwrap_or(Err(ApiError::TooSlow));
        }
        let bytes = read(route.body.most_bytes()).await?;
        match route.body == damson_api::Body::Json && !is_json(&head.headers) {
            true => Err(ApiError::NotJson),
            false => Ok(bytes),
        }
    }
}

fn is_json(headers: &HeaderMap) -> bool {
    let kind = headers.get(header::CONTENT_TYPE);
    let essence = kind.and_then(|it| it.to_str().ok()?.split(';').next());
    let essence = essence.unwrap_or_default().trim().to_ascii_lowercase();
    essence == "application/json" || essence.ends_with("+json")
}

pub(crate) fn reply(answer: Answer<Response>, language: &Language) -> axum::response::Response {
    match answer {
        Ok(sent) => (AppendHeaders(sent.headers), Body::from(sent.body)).into_response(),
        Err(error) => {
            let status = StatusCode::from_u16(error.status()).unwrap_or(StatusCode::BAD_REQUEST);
            let is_keyless = status == StatusCode::UNAUTHORIZED;
            let challenge = is_keyless.then_some([(header::WWW_AUTHENTICATE, "Bearer")]);
            (status, challenge, language.say(error)).into_response()
        }
    }
}

/// Does `work` off the thread that takes requests, since it may wait for the room or the disk.
pub(crate) async fn aside(
    work: impl FnOnce() -> Answer<Response> + Send + 'static,
) -> Answer<Response> {
    let done = tokio::task::spawn_blocking(work).await;
    done.unwrap_or(Err(ApiError::Failed))
}
