//! Games between devices: what `--share` adds to the server.
//!
//! The `Door` takes connections and `routes` reads each request's `Pass`. The `Lobby` hands it to the
//! `Table` of its game, a thread that owns the `SharedGame`, asks its `GuestList` what the pass is good
//! for, and keeps a board for each page in its `Audience`. Seats and consent are the controller's.

mod allowance;
mod audience;
mod call;
mod denial;
mod door;
mod game;
mod guest_list;
mod key;
mod lobby;
mod pass;
mod peers;
mod plan;
mod qr;
mod reach;
mod reviewer;
mod routes;
mod scene;
mod stored;
mod summary;
mod table;
mod timekeeper;
mod vault;

use super::guard::Guard;
use super::public_url::PublicUrl;
use axum::Router;
use damson_host::context::Context;
use damson_host::failure::{Done, Failure};
use damson_host::origin::Origin;
use door::Door;
use game::Venue;
use lobby::Lobby;
use reach::Reach;
use std::error::Error;
use std::net::SocketAddr;
use std::sync::Arc;
use vault::Vault;

/// The shared side of a server.
pub(super) struct Sharing(Arc<Lobby>);

impl Sharing {
    /// Goes on with the games that were shared last time, on a server that listens at `bound`.
    pub(super) fn open(origin: Origin, bound: SocketAddr, public: Option<PublicUrl>) -> Done<Self> {
        let lobby = Self::venue(origin).and_then(|it| Lobby::open(it, Reach { bound, public }));
        let failure = |cause| Failure::Failed(format!("cannot keep the keys of --share: {cause}"));
        Ok(Self(Arc::new(lobby.map_err(failure)?)))
    }

    fn venue(origin: Origin) -> Result<Venue, Box<dyn Error>> {
        let context = &origin.context;
        let folder = context
            .data
            .path("shared")
            .ok_or("there is no data folder")?;
        let name = context.family.about().name.to_lowercase();
        let name = name.replace(|sign: char| !sign.is_alphanumeric(), "-");
        let vault = Vault::claim(&folder, &name);
        Ok(Venue {
            origin,
            vault: vault.map_err(|cause| format!("{}: {cause}", folder.display()))?,
            run: Context::since_epoch().as_millis() as u64,
        })
    }

    /// The host's own address, with its key.
    pub(super) fn host_url(&self) -> String {
        format!("{}#host={}", self.0.reach.own(), self.0.host.reveal())
    }

    /// An address that lets one browser in as the host, once.
    pub(super) fn launch_url(&self) -> Done<String> {
        let ticket = self.0.issue_ticket()?;
        Ok(format!("{}#host={}", self.0.reach.own(), ticket.reveal()))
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
