//! Games between devices: what `--share` adds to the server.
//!
//! The `Connection` takes connections and `routes` reads each request's `Credentials`. The `Lobby` hands it to the
//! `Table` of its game, a thread that owns the `SharedGame`, asks its `GuestList` what they are good
//! for, and keeps a board for each page in its `Audience`. Seats and consent are the controller's.

mod audience;
mod call;
mod quota;

mod connection;
mod game;
mod guest_list;

mod lobby;

mod peers;
mod plan;
mod qr;
mod reach;
mod reviewer;
mod round;
mod routes;
mod scene;
mod stored;
mod summary;
mod table;
mod timekeeper;

use crate::gate::Gate;
use crate::guard::Guard;
use crate::key_store::KeyStore;
use crate::public_url::PublicUrl;
use axum::Router;
use connection::Connection;
use damson_session::GameFactory;
use damson_store::Done;
use game::ServerContext;
use lobby::Lobby;
use reach::Reach;

use std::net::SocketAddr;
use std::sync::Arc;

/// The shared side of a server.
pub(crate) struct Sharing(Arc<Lobby>);

impl Sharing {
    /// Goes on with the games that were shared last time, on a server that listens at `bound`.
    pub(crate) fn open(
        factory: GameFactory,
        key_store: KeyStore,
        gate: Arc<Gate>,
        (bound, public): (SocketAddr, Option<PublicUrl>),
    ) -> Done<Self> {
        let run = damson_store::since_epoch().as_millis() as u64;
        let server = ServerContext {
            factory,
            key_store,
            run,
        };
        Self::tell_of_other_ports(&server);
        Ok(Self(Arc::new(Lobby::open(
            server,
            gate,
            Reach { bound, public },
        )?)))
    }

    /// A host who finds no games here may have started the server on the wrong port.
    fn tell_of_other_ports(server: &ServerContext) {
        if !server.key_store.numbers().is_empty() {
            return;
        }
        for port in server.key_store.other_ports() {
            let news =
                format!("The games that were shared on port {port} stay with --port {port}.");
            server.factory.context.notice(news);
        }
    }

    /// The page, as this machine reaches it.
    pub(crate) fn page(&self) -> String {
        self.0.reach.own()
    }

    /// What the host should know at the start.
    pub(crate) fn advice(&self) -> String {
        let reach = match self.0.reach.outside().as_slice() {
            [] => "Only this computer can reach the server.".to_owned(),
            [first] => format!("Invitations lead to {first}"),
            [first, rest @ ..] => format!(
                "Invitations lead to {first}\nThis computer is also {}; --share ADDRESS picks one.",
                rest.join(" and ")
            ),
        };
        format!(
            "That address is yours alone. To invite someone, choose New game there.\n{reach}\n\
             The server speaks plain HTTP: share it only on a network that you trust."
        )
    }

    /// Serves the shared games for ever, and the routes of `own` to the host.
    pub(crate) async fn serve(self, listener: tokio::net::TcpListener, own: Router) {
        let guard = Guard::new(self.0.reach.public.clone());
        Connection::serve(listener, guard.around(routes::router(own, self.0))).await;
    }
}
