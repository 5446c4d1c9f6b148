//! The engine's worker.

use crate::browser::PageLink;
use damson_engine::Control;
use damson_play::Worker;
use damson_session::{EngineReply, EngineRequest};
use wasm_bindgen::prelude::*;

/// Carries out the requests of a [`Host`](crate::Host).
#[wasm_bindgen]
#[derive(Default)]
pub struct Searcher(Worker);

#[wasm_bindgen]
impl Searcher {
    /// A searcher that knows nothing yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// The last reply to `request`, unless the page has called it off already. Earlier replies go
    /// straight to the page.
    ///
    /// # Errors
    ///
    /// If `request` is not from a host of this same build.
    #[wasm_bindgen(js_name = carryOut)]
    pub fn carry_out(&mut self, request: &str, page: &PageLink) -> Result<Option<String>, String> {
        let request: EngineRequest =
            serde_json::from_str(request).map_err(|error| error.to_string())?;
        let text = |reply: EngineReply| serde_json::to_string(&reply).unwrap_or_default();
        let progress = |reply| page.send_progress(&text(reply));
        let asked = page.clone();
        let control = Control::asking(move || asked.is_called_off());
        let last = request.carry_out((&mut self.0, &[]), &control, &progress);
        Ok(last.map(text))
    }
}
