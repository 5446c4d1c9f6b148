//! The host's key, which every route wants unless it says otherwise.

use crate::credentials::Credentials;
use crate::http::{Rejection, Reply};
use crate::key::Key;
use crate::key_store::KeyStore;
use axum::extract::{Request, State};
use axum::http::HeaderMap;
use axum::middleware::{Next, from_fn_with_state};
use damson_api::{Answer, ApiError};

use axum::routing::post;
use axum::{Json, Router};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use std::error::Error;
use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Keeps the library from other users of the machine, and from the guests of a shared server.
pub(crate) struct Gate {
    pub(crate) key: Key,
    is_shared: bool,
    /// A key that can be changed for the host's, once. It stands in for that on the command line of
    /// the browser, which other users of the machine can read.
    ticket: Mutex<Option<Key>>,
}

#[derive(Deserialize, Serialize)]
struct HostFile {
    key: Key,
}

impl Gate {
    const FILE: &'static str = "host";

    pub(crate) fn new(key: Key, is_shared: bool) -> Arc<Self> {
        let ticket = Mutex::default();
        Arc::new(Self {
            key,
            is_shared,
            ticket,
        })
    }

    /// The key that `key_store` has kept, or else a new one, which it keeps from now on.
    pub(crate) fn key_in(key_store: &KeyStore) -> Result<Key, Box<dyn Error>> {
        let path = key_store.path(Self::FILE);
        let advice = |cause| format!("{}: {cause}; move it away for a new key", path.display());
        if let Some(HostFile { key }) = key_store.read(Self::FILE).map_err(advice)? {
            return Ok(key);
        }
        let key = Key::random()?;
        key_store.write(Self::FILE, &HostFile { key: key.clone() })?;
        Ok(key)
    }

    /// The address of `page` with the host's key.
    pub(crate) fn host_url(&self, page: &str) -> String {
        format!("{page}#host={}", self.key.reveal())
    }

    /// An address of `page` that lets one browser in as the host, once.
    pub(crate) fn launch_url(&self, page: &str) -> io::Result<String> {
        let ticket = self.ticket().insert(Key::random()?).clone();
        Ok(format!("{page}#host={}", ticket.reveal()))
    }

    /// `routes` for the host alone, and the one that takes a ticket. The page's files stay open.
    pub(crate) fn lock(self: &Arc<Self>, routes: Router) -> Router {
        let locked = routes.route_layer(from_fn_with_state(Arc::clone(self), Self::require_host));
        let redeem = post(Self::redeem).with_state(Arc::clone(self));
        locked.route("/api/shared/ticket", redeem)
    }

    async fn require_host(State(gate): State<Arc<Self>>, request: Request, next: Next) -> Reply {
        match Credentials::of(request.headers(), &gate.key) {
            Ok(Credentials::Host) => Ok(next.run(request).await),
            other => Err(gate.denial(other).into()),
        }
    }

    async fn redeem(
        State(gate): State<Arc<Self>>,
        headers: HeaderMap,
    ) -> Result<Json<Value>, Rejection> {
        match Credentials::of(&headers, &gate.key) {
            Ok(Credentials::Host) => {}
            Ok(Credentials::Guest { key, .. })
                if gate.ticket().take_if(|it| *it == key).is_some() => {}
            other => return Err(gate.denial(other).into()),
        }
        Ok(Json(json!({ "key": gate.key, "isShared": gate.is_shared })))
    }

    /// For someone who has shown `pass`, which is not the host's.
    fn denial(&self, credentials: Answer<Credentials>) -> ApiError {
        match credentials {
            _ if !self.is_shared => ApiError::Locked,
            Err(ApiError::NoKey) => ApiError::NoKey,
            Ok(_) | Err(_) => ApiError::NotHost,
        }
    }

    fn ticket(&self) -> MutexGuard<'_, Option<Key>> {
        self.ticket.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
