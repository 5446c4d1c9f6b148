//! The server's table of routes, and the one way by which each request reaches its handler.

use crate::assets::Assets;
use crate::credentials::Credentials;
use crate::gate::Gate;
use crate::http::{Call, reply};
use crate::live_room::LiveRoom;
use crate::share::{Lobby, Table, TableHandler, qr};
use axum::Router;
use axum::body::Bytes;
use axum::extract::{FromRequestParts, Path, Request};
use axum::http::Method;
use axum::http::request::Parts;
use axum::routing::{MethodFilter, get, on};
use damson_api::{Access, Answer, ApiError, Asked, Body, Response, Route};
use std::sync::Arc;
use std::time::Instant;

/// All that answers requests.
pub(crate) struct Server {
    pub(crate) gate: Gate,
    pub(crate) room: LiveRoom,
    /// There is one with `--share`.
    pub(crate) lobby: Option<Arc<Lobby>>,
}

/// What answers a route.
#[derive(Clone, Copy)]
enum Target {
    Gate,
    Room(Route),
    Lobby(fn(&Arc<Lobby>, &[u8]) -> Answer<Response>),
    /// That of the shared game whose number is in the path.
    Table(TableHandler),
}

impl Server {
    const TICKET: Route<Target> =
        Route::post("/api/shared/ticket", Body::Empty, Target::Gate).open_to(Access::Anyone);

    /// What `--share` adds to [`Route::ALL`]. docs/reference/sharing.md lists them.
    const SHARED: &[Route<Target>] = &[
        Route::get("/api/shared", Target::Lobby(Lobby::list)),
        Route::post("/api/shared", Body::Json, Target::Lobby(Lobby::start)),
        Route::post("/api/shared/qr", Body::Json, Target::Lobby(qr::draw)),
        Route::post(
            "/api/shared/{number}/withdraw",
            Body::Json,
            Target::Table(Table::withdraw),
        ),
        Route::post(
            "/api/shared/{number}/close",
            Body::Empty,
            Target::Table(Table::close),
        ),
        Self::guests_get("/api/shared/{number}/state", Table::wait),
        Self::guests_get("/api/shared/{number}/record", Table::record),
        Self::guests_post("/api/shared/{number}/join", Table::join),
        Self::guests_post("/api/shared/{number}/action", Table::act),
        Self::guests_post("/api/shared/{number}/round", Table::turn),
        Self::guests_post("/api/shared/{number}/position", Table::position),
    ];

    const fn guests_get(path: &'static str, handler: TableHandler) -> Route<Target> {
        Route::get(path, Target::Table(handler)).open_to(Access::Guests)
    }

    const fn guests_post(path: &'static str, handler: TableHandler) -> Route<Target> {
        Route::post(path, Body::Json, Target::Table(handler)).open_to(Access::Guests)
    }

    /// Its routes, and the page's files for anyone.
    pub(crate) fn router(self: &Arc<Self>) -> Router {
        let own = Route::ALL
            .iter()
            .map(|it| it.answered_by(Target::Room(*it)));
        let shared = self.lobby.as_ref().map_or(&[][..], |_| Self::SHARED);
        let routes = own.chain([Self::TICKET]).chain(shared.iter().copied());
        let add = |router: Router, route: Route<Target>| {
            let method = route.method.parse::<Method>().ok();
            let filter = method.and_then(|it| MethodFilter::try_from(it).ok());
            let filter = filter.expect("a route has a usual method");
            let server = Arc::clone(self);
            let carry = move |request| async move { reply(server.carry(route, request).await) };
            router.route(route.path, on(filter, carry))
        };
        routes.fold(Router::new(), add).fallback(get(Assets::serve))
    }

    async fn carry(&self, route: Route<Target>, request: Request) -> Answer<Response> {
        let (head, body) = request.into_parts();
        self.gate.admit(route.access, &head.headers)?;
        let body = Call::read_body(&route, &head.headers, body).await?;
        match route.handler {
            Target::Gate => self.gate.redeem(&head.headers),
            Target::Room(_) if route.path == Route::STATE => {
                self.room.state(self.call(&head, body)?).await
            }
            Target::Room(route) => {
                let shared = Arc::clone(&self.room.shared);
                aside(move || route.answer(&shared, query(&head), &body)).await
            }
            Target::Lobby(handler) => {
                let lobby = self.lobby.clone().ok_or(ApiError::NotFound)?;
                aside(move || handler(&lobby, &body)).await
            }
            Target::Table(handler) => self.visit(head, body, handler).await,
        }
    }

    /// A game that is not there looks like a wrong key.
    async fn visit(&self, mut head: Parts, body: Bytes, handler: TableHandler) -> Answer<Response> {
        let number = Path::from_request_parts(&mut head, &()).await.ok();
        let table = number.and_then(|Path(number)| self.lobby.as_ref()?.table(number));
        let serve = move |table: &mut Table, call: &Call| table.serve(call, handler);
        let call = self.call(&head, body)?;
        table.ok_or(ApiError::WrongKey)?.ask(call, serve).await
    }

    fn call(&self, head: &Parts, body: Bytes) -> Answer<Call> {
        Ok(Call {
            credentials: Credentials::of(&head.headers, &self.gate.key)?,
            asked: Asked::read(query(head))?,
            body,
            arrived: Instant::now(),
        })
    }
}

fn query(head: &Parts) -> &str {
    head.uri.query().unwrap_or_default()
}

/// Does `work` off the thread that takes requests, since it may wait for the room or the disk.
async fn aside(work: impl FnOnce() -> Answer<Response> + Send + 'static) -> Answer<Response> {
    let done = tokio::task::spawn_blocking(work).await;
    done.unwrap_or(Err(ApiError::Failed))
}
