//! The routes under `/api/shared`. docs/reference/sharing.md lists them.

use super::call::{Asked, Query};
use super::lobby::Lobby;
use super::qr;
use crate::credentials::Credentials;
use crate::denial::Denial;
use axum::body::Body;
use axum::extract::{self, FromRequestParts, Path, State};
use axum::http::request::Parts;

use axum::response::{IntoResponse, Response};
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
type Reply = Result<Response, Denial>;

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
    type Rejection = Denial;

    async fn from_request_parts(parts: &mut Parts, lobby: &Shared) -> Result<Self, Denial> {
        let credentials = Credentials::of(&parts.headers, &lobby.gate.key)?;
        let number = Path::from_request_parts(parts, &()).await;
        let query = extract::Query::try_from_uri(&parts.uri).map_err(Denial::refused)?;
        Ok(Self {
            lobby: Arc::clone(lobby),
            number: number.map_err(|_| Denial::WrongKey)?.0,
            caller: (credentials, query.0),
        })
    }
}

impl Visit {
    /// A move has some dozens.
    const MOST_BYTES: usize = 4 << 10;
    const TIMEOUT: Duration = Duration::from_secs(10);

    async fn ask(self, asked: Asked) -> Reply {
        self.lobby.ask(self.number, self.caller, asked).await
    }

    async fn read<T: DeserializeOwned>(body: Body) -> Result<T, Denial> {
        let bytes = axum::body::to_bytes(body, Self::MOST_BYTES);
        let bytes = tokio::time::timeout(Self::TIMEOUT, bytes).await;
        let bytes = bytes
            .map_err(|_| Denial::TooSlow)?
            .map_err(|_| Denial::TooLarge)?;
        serde_json::from_slice(&bytes).map_err(Denial::refused)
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
        .ok_or(Denial::refused("a link is 0, 1 or 2"))?;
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
    aside(move || Ok(lobby.list())).await
}

async fn start(State(lobby): State<Shared>, Json(plan): Json<super::plan::Plan>) -> Reply {
    aside(move || Ok(json!({ "numbers": lobby.start(&plan).map_err(Denial::refused)? }))).await
}

#[derive(Deserialize)]
struct Caption {
    text: String,
}

async fn draw_qr(Json(Caption { text }): Json<Caption>) -> Reply {
    aside(move || qr::drawn(&text).map_err(Denial::refused)).await
}

/// Does `work` off the thread that carries the moves.
async fn aside<T: serde::Serialize>(
    work: impl FnOnce() -> Result<T, Denial> + Send + 'static,
) -> Reply {
    let done = tokio::task::spawn_blocking(|| work().map(|it| Json(it).into_response()));
    done.await.unwrap_or(Err(Denial::Busy))
}
