//! Takes connections from other devices, and drops those that stall.

use super::peers::{Admission, Peers};
use crate::guard::LocalAddress;
use axum::Router;
use axum::response::Response;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::TokioIo;
use hyper_util::service::TowerToHyperService;
use std::convert::Infallible;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;

/// One connection.
pub(crate) struct Connection {
    service: TowerToHyperService<Router>,
    admission: Admission,
    local: LocalAddress,
    /// Whether the server is working on a request, and so is not waiting for the client.
    is_working: watch::Sender<bool>,
}

impl Connection {
    /// The time that a client has to take an answer and send the head of its next request.
    const TIMEOUT: Duration = Duration::from_secs(10);
    const MOST_HEAD_BYTES: usize = 32 << 10;
    /// After the system has refused a connection, as when it has no files left.
    const PAUSE: Duration = Duration::from_millis(50);

    /// Serves `router` for ever.
    pub(crate) async fn serve(listener: TcpListener, router: Router) {
        let peers = Peers::new();
        loop {
            match listener.accept().await {
                Ok((stream, peer)) => _ = Self::open(stream, peer, &peers, &router),
                Err(_) => tokio::time::sleep(Self::PAUSE).await,
            }
        }
    }

    fn open(stream: TcpStream, peer: SocketAddr, peers: &Peers, router: &Router) -> Option<()> {
        let local = stream.local_addr().ok()?.ip();
        let connection = Self {
            service: TowerToHyperService::new(router.clone()),
            admission: peers.admit(peer.ip(), local)?,
            local: LocalAddress(local.to_canonical()),
            is_working: watch::Sender::new(false),
        };
        stream.set_nodelay(true).ok()?;
        tokio::spawn(Arc::new(connection).attend(stream));
        Some(())
    }

    async fn attend(self: Arc<Self>, stream: TcpStream) {
        let mut is_working = self.is_working.subscribe();
        let service = service_fn(move |request| Arc::clone(&self).answer(request));
        let mut builder = http1::Builder::new();
        builder.max_buf_size(Self::MOST_HEAD_BYTES);
        let connection = tokio::spawn(builder.serve_connection(TokioIo::new(stream), service));
        loop {
            let is_waiting = !*is_working.borrow_and_update();
            match tokio::time::timeout(Self::TIMEOUT, is_working.changed()).await {
                Ok(Err(_closed)) => return,
                Err(_stalled) if is_waiting => return connection.abort(),
                Ok(Ok(())) | Err(_) => {}
            }
        }
    }

    async fn answer(
        self: Arc<Self>,
        mut request: hyper::Request<Incoming>,
    ) -> Result<Response, Infallible> {
        self.is_working.send_replace(true);
        while let Some(wait) = self.admission.delay() {
            tokio::time::sleep(wait).await;
        }
        request.extensions_mut().insert(self.local);
        let response = self.service.call(request).await;
        self.is_working.send_replace(false);
        response
    }
}
