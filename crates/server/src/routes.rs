//! Carries the page's requests over HTTP.

use crate::assets::Assets;
use crate::live_room::LiveRoom;
use axum::Router;
use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, Query, RawQuery, State};
use axum::http::{HeaderMap, Method, StatusCode, header};
use axum::response::{AppendHeaders, IntoResponse, Response};
use axum::routing::{MethodFilter, MethodRouter, get, on};
use damson_api::{Body, Refused, Route};
use serde::Deserialize;

#[derive(Deserialize)]
struct Waiting {
    /// The revision that the page has already.
    after: Option<u64>,
}

pub(crate) fn router(room: LiveRoom) -> Router {
    let add = |router: Router<_>, route: &Route| router.route(route.path, carrier(*route));
    let api = Route::ALL.iter().fold(Router::new(), add);
    api.fallback(get(Assets::serve)).with_state(room)
}

fn carrier(route: Route) -> MethodRouter<LiveRoom> {
    let method = route.method.parse::<Method>().ok();
    let filter = method.and_then(|it| MethodFilter::try_from(it).ok());
    let handler = move |room, waiting, query, headers, body| {
        carry(route, room, waiting, query, headers, body)
    };
    let limit = DefaultBodyLimit::max(route.body.most_bytes());
    on(filter.expect("a route has a usual method"), handler).layer(limit)
}

async fn carry(
    route: Route,
    room: State<LiveRoom>,
    waiting: Query<Waiting>,
    RawQuery(query): RawQuery,
    headers: HeaderMap,
    body: Bytes,
) -> Response {
    if let Err(refusal) = check_type(route.body, &headers) {
        return refusal.into_response();
    }
    if route.path == Route::STATE {
        room.wait_for_change(waiting.after).await;
    }
    answer(move || route.answer(&room.shared, &query.unwrap_or_default(), &body)).await
}

/// A form on another site cannot send JSON as such.
fn check_type(body: Body, headers: &HeaderMap) -> Result<(), (StatusCode, &'static str)> {
    let kind = headers
        .get(header::CONTENT_TYPE)
        .and_then(|it| it.to_str().ok());
    let essence = kind.and_then(|it| it.split(';').next()).unwrap_or_default();
    let essence = essence.trim().to_ascii_lowercase();
    if body != Body::Json || essence == "application/json" || essence.ends_with("+json") {
        return Ok(());
    }
    let cause = "that request needs Content-Type: application/json";
    Err((StatusCode::UNSUPPORTED_MEDIA_TYPE, cause))
}

/// Does `work` off the thread that takes requests, since it may wait for the room or the disk.
pub(crate) async fn answer(
    work: impl FnOnce() -> Result<damson_api::Response, Refused> + Send + 'static,
) -> Response {
    let done = tokio::task::spawn_blocking(move || work().map_or_else(refusal, success));
    let failure = (StatusCode::INTERNAL_SERVER_ERROR, "the server failed");
    done.await.unwrap_or_else(|_| failure.into_response())
}

pub(crate) fn success(response: damson_api::Response) -> Response {
    let (headers, body) = response.into_parts();
    (AppendHeaders(headers), axum::body::Body::from(body)).into_response()
}

fn refusal(Refused { status, cause }: Refused) -> Response {
    let status = StatusCode::from_u16(status).unwrap_or(StatusCode::BAD_REQUEST);
    (status, cause).into_response()
}
