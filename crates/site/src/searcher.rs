//! The engine's worker.

use crate::browser::PageLink;
use damson_engine::Control;
use damson_host::order::{Delivery, Order, Workshop};
use wasm_bindgen::prelude::*;

/// Carries out the orders of a [`Host`](crate::Host).
#[wasm_bindgen]
#[derive(Default)]
pub struct Searcher(Workshop);

#[wasm_bindgen]
impl Searcher {
    /// A searcher that knows nothing yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// The last reply to `order`, unless the page has called it off already. Earlier replies go
    /// straight to the page.
    ///
    /// # Errors
    ///
    /// If `order` is not from a host of this same build.
    #[wasm_bindgen(js_name = carryOut)]
    pub fn carry_out(&mut self, order: &str, page: &PageLink) -> Result<Option<String>, String> {
        let order: Order = serde_json::from_str(order).map_err(|error| error.to_string())?;
        let text = |delivery: Delivery| serde_json::to_string(&delivery).unwrap_or_default();
        let progress = |delivery| page.send_progress(&text(delivery));
        let asked = page.clone();
        let control = Control::asking(move || asked.is_called_off());
        Ok(self.0.carry_out(&order, &control, &progress).map(text))
    }
}
