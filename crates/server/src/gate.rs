//! The host's key, which every route wants unless it says otherwise.

use crate::credentials::Credentials;
use crate::key::Key;
use crate::key_store::{KeyStore, Port};
use axum::http::HeaderMap;
use damson_api::{Access, Answer, ApiError, Response};
use damson_core::locked;
use damson_session::Context;
use damson_store::{Done, Failure};
use damson_text::message;
use serde::{Deserialize, Serialize};
use serde_json::json;
use std::io;
use std::sync::{Arc, Mutex};

/// Keeps the library from other users of the machine, and from the guests of a shared server.
pub(crate) struct Gate {
    pub(crate) key: Key,
    /// Its folder, which a server that is not shared keeps hold of too.
    pub(crate) key_store: Option<Arc<KeyStore>>,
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

    /// The gate of the server on `port`. One that is not shared does without files, if it must.
    pub(crate) fn open(context: &Context, port: Port, is_shared: bool) -> Done<Self> {
        let unkept = |cause| Failure::Failed(message!("server-keys-unkept", cause));
        let (key, key_store) = match Self::recall(context, port, is_shared) {
            Ok((key, key_store)) => (key, Some(Arc::new(key_store))),
            Err(cause) if is_shared => return Err(unkept(cause)),
            Err(cause) => {
                context.notice(message!("server-key-unkept", cause));
                (Key::random()?, None)
            }
        };
        Ok(Self {
            key,
            key_store,
            is_shared,
            ticket: Mutex::default(),
        })
    }

    fn recall(context: &Context, port: Port, is_shared: bool) -> Answer<(Key, KeyStore)> {
        let folder = context.data.path("shared");
        let folder = folder.ok_or(message!("server-no-folder"))?;
        let name = context.family.about().name.to_lowercase();
        let name = name.replace(|sign: char| !sign.is_alphanumeric(), "-");
        let key_store = KeyStore::claim(&folder, &name, port);
        let key_store = key_store.map_err(|cause| message!("server-bad-folder", folder, cause))?;
        let key = Self::key_in(&key_store)?;
        key_store.settle_on(port, is_shared)?;
        Ok((key, key_store))
    }

    /// The key that `key_store` has kept, or else a new one, which it keeps from now on.
    fn key_in(key_store: &KeyStore) -> Answer<Key> {
        let path = key_store.path(Self::FILE);
        let advice = |cause| message!("server-bad-key-file", path, cause);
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
        let ticket = locked(&self.ticket).insert(Key::random()?).clone();
        Ok(format!("{page}#host={}", ticket.reveal()))
    }

    /// Fails unless a request with these `headers` may go on to a route of this `access`.
    pub(crate) fn admit(&self, access: Access, headers: &HeaderMap) -> Answer {
        match (access, Credentials::of(headers, &self.key)) {
            (Access::Anyone, _) | (Access::Host, Ok(Credentials::Host)) => Ok(()),
            (Access::Guests, shown) => shown.map(drop),
            (Access::Host, other) => Err(self.denial(other)),
        }
    }

    /// Gives the host's key to whoever shows it, or the ticket.
    pub(crate) fn redeem(&self, headers: &HeaderMap) -> Answer<Response> {
        let is_ticket = |key: &Key| locked(&self.ticket).take_if(|it| it == key).is_some();
        match Credentials::of(headers, &self.key) {
            Ok(Credentials::Host) => {}
            Ok(Credentials::Guest(key, _)) if is_ticket(&key) => {}
            other => return Err(self.denial(other)),
        }
        let answer = json!({ "key": self.key, "isShared": self.is_shared });
        Ok(Response::json(&answer))
    }

    /// For someone whose `credentials` are not the host's.
    fn denial(&self, credentials: Answer<Credentials>) -> ApiError {
        match credentials {
            _ if !self.is_shared => ApiError::Locked,
            Err(ApiError::NoKey) => ApiError::NoKey,
            Ok(_) | Err(_) => ApiError::NotHost,
        }
    }
}
