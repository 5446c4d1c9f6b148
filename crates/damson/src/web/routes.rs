//! The requests that the server answers.

use super::answer::Answer;
use super::assets::Assets;
use super::catalog::{Arrangement, Setup};
use super::collection::Collection;
use super::guard::Guard;
use super::request::Request;
use super::shared_state::SharedState;
use super::view;
use crate::filter::Filter;
use crate::game_id::GameId;
use crate::listing::{Listed, file_name};
use crate::open_game::OpenGame;
use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, Query, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router, middleware};
use damson_record::{Record, SaveFile};
use serde::Deserialize;
use serde_json::json;

type Shared = State<SharedState>;

/// The query of any route. Each reads the parts that it knows.
#[derive(Deserialize)]
struct Asked {
    /// The revision that the page has already.
    after: Option<u64>,
    /// The version of the tree that the page has already.
    known: Option<String>,
    filter: Option<String>,
    from: Option<usize>,
    count: Option<usize>,
    #[serde(default)]
    deleted: bool,
    id: Option<GameId>,
    encoding: Option<String>,
}

impl Asked {
    const USUAL_COUNT: usize = 50;
    const MOST_COUNT: usize = 1000;

    fn filter(&self) -> Filter {
        Filter::new(self.filter.as_deref().unwrap_or_default())
    }

    fn page<'a, T>(&self, matching: &'a [T]) -> &'a [T] {
        let rest = matching
            .get(self.from.unwrap_or_default()..)
            .unwrap_or_default();
        let count = self
            .count
            .unwrap_or(Self::USUAL_COUNT)
            .min(Self::MOST_COUNT);
        &rest[..count.min(rest.len())]
    }

    /// The games in `bytes`, of which there is at least one.
    fn collection(&self, bytes: &[u8], shared: &SharedState) -> Answer<Collection> {
        let (catalog, usual) =
            shared.read(|it| (it.catalog.clone(), it.session.origin.options.encoding));
        let encoding = self.encoding.as_deref().map(str::parse).transpose()?;
        let collection = Collection::new(bytes, encoding.or(usual), &catalog);
        collection
            .list()?
            .first()
            .ok_or("there is no game in that")?;
        Ok(collection)
    }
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

pub(super) fn router(shared: SharedState) -> Router {
    let large = DefaultBodyLimit::max(Collection::MOST_BYTES);
    Router::new()
        .route("/api/state", get(state))
        .route("/api/action", post(act))
        .route("/api/position", post(position))
        .route(
            "/api/collection",
            get(list_collection).put(put_collection).layer(large),
        )
        .route("/api/open", post(open).layer(large))
        .route("/api/record", get(record))
        .route("/api/games", get(games))
        .route("/api/games/record", get(kept_record))
        .fallback(get(Assets::serve))
        .layer(DefaultBodyLimit::max(Proposal::MOST_BYTES))
        .layer(middleware::from_fn(Guard::check))
        .with_state(shared)
}

async fn state(State(shared): Shared, Query(asked): Query<Asked>) -> Response {
    let follower = shared.clone();
    let _ = tokio::task::spawn_blocking(move || follower.catch_up()).await;
    if let Some(seen) = asked.after {
        shared.outgrow(seen).await;
    }
    answer(move || Ok(Json(shared.view(asked.known.as_deref())))).await
}

async fn act(
    State(shared): Shared,
    Query(asked): Query<Asked>,
    Json(request): Json<Request>,
) -> Response {
    answer(move || {
        if shared.catch_up() && matches!(request, Request::Play(_) | Request::Study(_)) {
            return Err(
                "the position changed, as another program has gone on with this game".into(),
            );
        }
        shared.change(|room| room.act(request))?;
        Ok(Json(shared.view(asked.known.as_deref())))
    })
    .await
}

async fn position(State(shared): Shared, Json(proposal): Json<Proposal>) -> Response {
    answer(move || {
        let game = shared
            .read(|room| room.catalog.clone())
            .open(&proposal.setup)?;
        let arranged = proposal.board.map(|board| board.under(&game));
        Ok(Json(view::proposal(&arranged.unwrap_or(Ok(game))?)))
    })
    .await
}

/// With no query, the answer is a bare list of every game.
async fn list_collection(State(shared): Shared, Query(asked): Query<Asked>) -> Response {
    answer(move || {
        let (collection, filter) = (shared.read(|room| room.collection.clone()), asked.filter());
        let all = collection.list()?;
        if (&asked.filter, asked.from, asked.count) == (&None, None, None) {
            return Ok(Json(json!(all)));
        }
        let matching: Vec<_> = all.iter().filter(|game| game.matches(&filter)).collect();
        let entries = asked.page(&matching);
        Ok(Json(
            json!({ "total": all.len(), "matching": matching.len(), "entries": entries }),
        ))
    })
    .await
}

/// A file with no sound game does not cost the collection that is open.
async fn put_collection(
    State(shared): Shared,
    Query(asked): Query<Asked>,
    bytes: Bytes,
) -> Response {
    answer(move || {
        let collection = asked.collection(&bytes, &shared)?;
        let games = collection.list()?;
        let has_another = shared.read(|room| !room.collection.bytes().is_empty());
        if has_another && games.iter().all(|game| game.error.is_some()) {
            return Err(games[0].error.clone().unwrap_or_default().into());
        }
        shared.change(|room| room.set_collection(collection.clone()));
        Ok(Json(json!(games)))
    })
    .await
}

async fn open(State(shared): Shared, Query(asked): Query<Asked>, bytes: Bytes) -> Response {
    answer(move || {
        let collection = asked.collection(&bytes, &shared)?;
        let is_one = collection.list()?.len() == 1;
        match is_one {
            true => shared.change(|room| room.pick(&collection, 0))?,
            false => shared.change(|room| room.set_collection(collection)),
        }
        Ok(Json(json!({ "opened": is_one })))
    })
    .await
}

async fn games(State(shared): Shared, Query(asked): Query<Asked>) -> Response {
    answer(move || {
        let (catalog, filter) = (shared.read(|room| room.catalog.clone()), asked.filter());
        let all = Listed::all(catalog.families(), asked.deleted);
        let matching: Vec<_> = all.iter().filter(|game| game.matches(&filter)).collect();
        let games = asked.page(&matching);
        Ok(Json(
            json!({ "total": all.len(), "matching": matching.len(), "games": games }),
        ))
    })
    .await
}

async fn record(State(shared): Shared) -> Response {
    answer(move || {
        shared.catch_up();
        let record = shared.read(|room| room.session.controller().record());
        Ok(download(&record, record.to_string().into_bytes()))
    })
    .await
}

async fn kept_record(State(shared): Shared, Query(asked): Query<Asked>) -> Response {
    answer(move || {
        let id = asked.id.ok_or("name a game, as in ?id=...")?;
        let family = shared.read(|room| room.session.context().family_named(id.game()))?;
        let path = id.path()?;
        let record = OpenGame::kept(&path, family.as_ref())?.controller.record();
        Ok(download(
            &record,
            SaveFile::open(&path)?.contents().to_vec(),
        ))
    })
    .await
}

fn download(record: &Record, text: Vec<u8>) -> Response {
    let disposition = format!("attachment; filename=\"{}\"", file_name(record));
    let kind = "text/plain; charset=utf-8".to_owned();
    (
        [
            (header::CONTENT_DISPOSITION, disposition),
            (header::CONTENT_TYPE, kind),
        ],
        text,
    )
        .into_response()
}

/// Does `work` off the thread that takes requests, since it may wait for the room or the disk.
async fn answer<T: IntoResponse>(work: impl FnOnce() -> Answer<T> + Send + 'static) -> Response {
    let refusal = |cause: Box<_>| (StatusCode::UNPROCESSABLE_ENTITY, format!("{cause}"));
    let done = tokio::task::spawn_blocking(move || work().map_err(refusal).into_response());
    let failure = (StatusCode::INTERNAL_SERVER_ERROR, "the server failed");
    done.await.unwrap_or_else(|_| failure.into_response())
}
