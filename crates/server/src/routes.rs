//! Carries the page's requests over HTTP.

use crate::assets::Assets;
use crate::http::{Reply, aside};
use crate::live_room::LiveRoom;
use axum::Router;
use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, Query, RawQuery, State};
use axum::http::{HeaderMap, Method, header};
use axum::routing::{MethodFilter, MethodRouter, get, on};
use damson_api::{Answer, ApiError, Body, Route};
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
) -> Reply {
    check_type(route.body, &headers)?;
    if route.path == Route::STATE {
        room.wait_for_change(waiting.after).await;
    }
    aside(move || route.answer(&room.shared, &query.unwrap_or_default(), &body)).await
}

fn check_type(body: Body, headers: &HeaderMap) -> Answer {
    let kind = headers
        .get(header::CONTENT_TYPE)
        .and_then(|it| it.to_str().ok());
    let essence = kind.and_then(|it| it.split(';').next()).unwrap_or_default();
    let essence = essence.trim().to_ascii_lowercase();
    if body != Body::Json || essence == "application/json" || essence.ends_with("+json") {
        return Ok(());
    }
    Err(ApiError::NotJson)
}
