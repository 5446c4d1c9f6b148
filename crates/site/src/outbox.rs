//! What the room has to say to the engine and to the player.

use damson_core::locked;
use damson_session::{EngineReply, EngineRequest, Platform, Runner};
use serde_json::{Value, json};
use std::sync::{Arc, Mutex};
use std::time::Duration;

/// Messages for the scripts, in order. Clones share them. `Notice` in js/types.js describes one.
#[derive(Clone, Default)]
pub(crate) struct Outbox(Arc<Mutex<Vec<Value>>>);

impl Outbox {
    pub(crate) fn post(&self, message: Value) {
        locked(&self.0).push(message);
    }

    pub(crate) fn take(&self) -> Value {
        std::mem::take(&mut *locked(&self.0)).into()
    }
}

impl Runner for Outbox {
    /// The order goes as text, since JavaScript would round its large numbers.
    fn start(&mut self, order: EngineRequest) {
        let text = serde_json::to_string(&order).unwrap_or_default();
        let pause = order.pause.as_millis() as u64;
        self.post(json!({ "kind": "order", "text": text, "pause": pause }));
    }

    fn stop(&mut self) {
        self.post(json!({ "kind": "stop" }));
    }

    fn next(&self, _: Duration) -> Option<EngineReply> {
        None
    }
}

impl Platform for Outbox {
    /// The page shows all that a terminal would be told.
    fn notice(&self, _: &str) {}

    fn alert(&self, message: &str) {
        self.post(json!({ "kind": "alert", "text": message }));
    }
}
