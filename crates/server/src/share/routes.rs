//! The routes under `/api/shared`. docs/reference/sharing.md lists them.

use super::call::{Asked, Query};
use super::lobby::Lobby;
use super::qr;
use crate::credentials::Credentials;
use crate::http::{Rejection, Reply, aside, reply};
use axum::body::Body;
use axum::extract::{self, FromRequestParts, Path, State};
use axum::http::request::Parts;
use damson_api::{Answer, ApiError, Response};

use axum::routing::{get, post};
use axum::{Json, Router};
use damson_core::Side;
use damson_play::Seat;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::json;
use std::sync::Arc;
use std::time::Duration;

type Shared = Arc<Lobby>;

/// Adds them to `own`, which has the page and the routes of a server that is not shared.
pub(super) fn router(own: Router, lobby: Shared) -> Router {
    let for_host = Router::new()
        .route("/api/shared", get(list).post(start))
        .route("/api/shared/qr", post(draw_qr))
        .route("/api/shared/{number}/withdraw", post(withdraw))
        .route("/api/shared/{number}/close", post(close));
    let for_all = Router::new()
        .route("/api/shared/{number}/state", get(state))
        .route("/api/shared/{number}/join", post(join))
        .route("/api/shared/{number}/action", post(act))
        .route("/api/shared/{number}/round", post(turn))
        .route("/api/shared/{number}/record", get(record))
        .route("/api/shared/{number}/position", post(position));
    // Locked unless listed as open, so that a new route cannot be forgotten.
    let locked = own.merge(for_host.with_state(Arc::clone(&lobby)));
    lobby.gate.lock(locked).merge(for_all.with_state(lobby))
}

/// A request to one game, whose thread judges the credentials.
struct Visit {
    lobby: Shared,
    number: u32,
    caller: (Credentials, Query),
}

impl FromRequestParts<Shared> for Visit {
    type Rejection = Rejection;

    async fn from_request_parts(parts: &mut Parts, lobby: &Shared) -> Result<Self, Rejection> {
        let credentials = Credentials::of(&parts.headers, &lobby.gate.key)?;
        let number = Path::from_request_parts(parts, &()).await;
        let query = extract::Query::try_from_uri(&parts.uri).map_err(ApiError::refused)?;
        Ok(Self {
            lobby: Arc::clone(lobby),
            number: number.map_err(|_| ApiError::WrongKey)?.0,
            caller: (credentials, query.0),
        })
    }
}

impl Visit {
    /// A move has some dozens.
    const MOST_BYTES: usize = 4 << 10;
    const TIMEOUT: Duration = Duration::from_secs(10);

    async fn ask(self, asked: Asked) -> Reply {
        reply(self.lobby.ask(self.number, self.caller, asked).await)
    }

    async fn read<T: DeserializeOwned>(body: Body) -> Answer<T> {
        let bytes = axum::body::to_bytes(body, Self::MOST_BYTES);
        let bytes = tokio::time::timeout(Self::TIMEOUT, bytes).await;
        let bytes = bytes
            .map_err(|_| ApiError::TooSlow)?
            .map_err(|_| ApiError::TooLarge(Self::MOST_BYTES))?;
        serde_json::from_slice(&bytes).map_err(ApiError::refused)
    }
}

async fn state(visit: Visit) -> Reply {
    visit.ask(Asked::State).await
}

async fn join(visit: Visit, body: Body) -> Reply {
    visit.ask(Asked::Join(Visit::read(body).await?)).await
}

async fn act(visit: Visit, body: Body) -> Reply {
    visit.ask(Asked::Act(Visit::read(body).await?)).await
}

async fn turn(visit: Visit, body: Body) -> Reply {
    visit.ask(Asked::Turn(Visit::read(body).await?)).await
}

async fn record(visit: Visit) -> Reply {
    visit.ask(Asked::Record).await
}

async fn position(visit: Visit, body: Body) -> Reply {
    visit.ask(Asked::Position(Visit::read(body).await?)).await
}

#[derive(Deserialize)]
struct Withdrawal {
    /// A place in the game's `links`.
    link: usize,
}

async fn withdraw(visit: Visit, Json(Withdrawal { link }): Json<Withdrawal>) -> Reply {
    let mut seats = Side::BOTH
        .map(Seat::Player)
        .into_iter()
        .chain([Seat::Watcher]);
    let seat = seats
        .nth(link)
        .ok_or(ApiError::refused("a link is 0, 1 or 2"))?;
    visit.ask(Asked::Withdraw(seat)).await
}

async fn close(visit: Visit) -> Reply {
    let (lobby, number) = (Arc::clone(&visit.lobby), visit.number);
    visit
        .ask(Asked::Close)
        .await
        .inspect(|_| lobby.forget(number))
}

async fn list(State(lobby): State<Shared>) -> Reply {
    aside(move || Ok(Response::json(&lobby.list()))).await
}

async fn start(State(lobby): State<Shared>, Json(plan): Json<super::plan::Plan>) -> Reply {
    aside(move || Ok(Response::json(&json!({ "numbers": lobby.start(&plan)? })))).await
}

#[derive(Deserialize)]
struct Caption {
    text: String,
}

async fn draw_qr(Json(Caption { text }): Json<Caption>) -> Reply {
    aside(move || {
        Ok(Response::json(
            &qr::drawn(&text).map_err(ApiError::refused)?,
        ))
    })
    .await
}
