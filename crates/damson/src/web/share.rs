//! Games between devices: what `--share` adds to the server.
//!
//! The `Door` takes connections and `routes` reads each request's `Pass`. The `Lobby` hands it to the
//! `Table` of its game, a thread that owns the `SharedGame`, asks its `GuestList` what the pass is good
//! for, and keeps a board for each page in its `Audience`. Seats and consent are the controller's.

mod allowance;
mod audience;
mod call;

mod door;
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

use super::gate::Gate;
use super::guard::Guard;
use super::public_url::PublicUrl;
use super::vault::Vault;
use axum::Router;
use damson_host::context::Context;
use damson_host::failure::Done;
use damson_host::origin::Origin;
use door::Door;
use game::Venue;
use lobby::Lobby;
use reach::Reach;

use std::net::SocketAddr;
use std::sync::Arc;

/// The shared side of a server.
pub(super) struct Sharing(Arc<Lobby>);

impl Sharing {
    /// Goes on with the games that were shared last time, on a server that listens at `bound`.
    pub(super) fn open(
        origin: Origin,
        vault: Vault,
        gate: Arc<Gate>,
        (bound, public): (SocketAddr, Option<PublicUrl>),
    ) -> Done<Self> {
        if vault.numbers().is_empty() {
            let news = |port| {
                format!("The games that were shared on port {port} stay with --port {port}.")
            };
            vault
                .other_ports()
                .into_iter()
                .for_each(|port| origin.context.notice(news(port)));
        }
        let run = Context::since_epoch().as_millis() as u64;
        let lobby = Lobby::open(Venue { origin, vault, run }, gate, Reach { bound, public })?;
        Ok(Self(Arc::new(lobby)))
    }

    /// The page, as this machine reaches it.
    pub(super) fn page(&self) -> String {
        self.0.reach.own()
    }

    /// What the host should know at the start.
    pub(super) fn advice(&self) -> String {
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
    pub(super) async fn serve(self, listener: tokio::net::TcpListener, own: Router) {
        let guard = Guard::new(self.0.reach.public.clone());
        Door::serve(listener, guard.around(routes::router(own, self.0))).await;
    }
}
