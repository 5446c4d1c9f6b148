//! The requests that the server answers.

use super::action::Action;
use super::assets::Assets;
use super::catalog::{Arrangement, Setup};
use super::collection::Collection;
use super::guard::Guard;
use super::hub::Hub;
use super::{Answer, view};
use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, Query, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router, middleware};
use serde::Deserialize;

#[derive(Deserialize)]
struct Wait {
    /// The revision that the page has already.
    after: Option<u64>,
}

/// A position to check and draw, which changes nothing.
#[derive(Deserialize)]
struct Proposal {
    setup: Setup,
    board: Option<Arrangement>,
}

impl Proposal {
    /// The largest JSON request, which is four times a full board of the largest size.
    const MOST_BYTES: usize = 256 << 10;
}

pub(super) fn router(hub: Hub) -> Router {
    let collection = get(list_collection).put(open_collection);
    let collection = collection.layer(DefaultBodyLimit::max(Collection::MOST_BYTES));
    Router::new()
        .route("/api/state", get(state))
        .route("/api/action", post(act))
        .route("/api/position", post(position))
        .route("/api/collection", collection)
        .route("/api/record", get(record))
        .fallback(get(Assets::serve))
        .layer(DefaultBodyLimit::max(Proposal::MOST_BYTES))
        .layer(middleware::from_fn(Guard::check))
        .with_state(hub)
}

async fn state(State(hub): State<Hub>, Query(wait): Query<Wait>) -> Response {
    if let Some(seen) = wait.after {
        hub.outgrow(seen).await;
    }
    answer(move || Ok(Json(hub.view()))).await
}

async fn act(State(hub): State<Hub>, Json(action): Json<Action>) -> Response {
    answer(move || {
        hub.change(|desk| desk.act(action))?;
        Ok(Json(hub.view()))
    })
    .await
}

async fn position(State(hub): State<Hub>, Json(proposal): Json<Proposal>) -> Response {
    answer(move || {
        let game = hub
            .read(|desk| desk.catalog.clone())
            .open(&proposal.setup)?;
        let arranged = proposal.board.map(|board| board.under(&game));
        Ok(Json(view::position(&arranged.unwrap_or(Ok(game))?)))
    })
    .await
}

async fn list_collection(State(hub): State<Hub>) -> Response {
    answer(move || {
        let (collection, catalog) = hub.read(|d| (d.collection.clone(), d.catalog.clone()));
        collection.list(&catalog, view::entry).map(Json)
    })
    .await
}

async fn open_collection(State(hub): State<Hub>, bytes: Bytes) -> Response {
    answer(move || {
        let collection = Collection::new(&bytes);
        let entries = collection.list(&hub.read(|desk| desk.catalog.clone()), view::entry)?;
        entries.first().ok_or("there is no game in that")?;
        hub.change(|desk| desk.set_collection(collection));
        Ok(Json(entries))
    })
    .await
}

async fn record(State(hub): State<Hub>) -> Response {
    answer(move || {
        let record = hub.read(|desk| desk.game.record());
        let game = record.start().profile().game.to_lowercase();
        let name = game.replace(|sign: char| !sign.is_ascii_alphanumeric(), "-");
        let disposition = format!("attachment; filename=\"{name}.pdn\"");
        Ok((
            [(header::CONTENT_DISPOSITION, disposition)],
            record.to_string(),
        ))
    })
    .await
}

/// Does `work` off the thread that takes requests, since it may wait for the desk or the disk.
async fn answer<T: IntoResponse>(work: impl FnOnce() -> Answer<T> + Send + 'static) -> Response {
    let refusal = |cause| (StatusCode::UNPROCESSABLE_ENTITY, cause);
    let done = tokio::task::spawn_blocking(move || work().map_err(refusal).into_response());
    let failure = (StatusCode::INTERNAL_SERVER_ERROR, "the server failed");
    done.await.unwrap_or_else(|_| failure.into_response())
}
