//! What every shared game of a server is lent.

use crate::key_store::KeyStore;
use crate::live::Live;
use damson_api::sharing::SharedGame;
use damson_core::locked;
use damson_native::EngineThread;
use damson_session::GameFactory;
use damson_text::Message;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

/// A game's line in the host's list, whose links lack the page's address.
pub(super) type Summary = SharedGame<Message>;

pub(super) struct ServerContext<T> {
    pub(super) factory: GameFactory,
    pub(super) key_store: Arc<KeyStore>,
    /// When the server started, in milliseconds.
    pub(super) run: u64,
    /// The one thread that reviews, so that no number of guests can take more than a core.
    pub(super) engine: Arc<EngineThread>,
    /// Each has its line as its own thread last made it, so that a list waits for none of them. This
    /// is never held while anything is written.
    pub(super) tables: Mutex<BTreeMap<u32, (Live<T>, Summary)>>,
}

impl<T> ServerContext<T> {
    /// Lists a game that has opened.
    pub(super) fn add(&self, number: u32, table: Live<T>, summary: Summary) {
        locked(&self.tables).insert(number, (table, summary));
    }

    pub(super) fn update(&self, number: u32, summary: Summary) {
        if let Some((_, listed)) = locked(&self.tables).get_mut(&number) {
            *listed = summary;
        }
    }

    /// Forgets a game that has closed.
    pub(super) fn forget(&self, number: u32) {
        locked(&self.tables).remove(&number);
    }
}
