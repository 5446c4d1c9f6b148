//! What the module asks of the worker that it runs in.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../../crates/site/js/imports.js")]
extern "C" {
    /// Whether the page has called off the search. Most calls cost only a look at the time.
    #[wasm_bindgen(js_name = isCalledOff)]
    pub(crate) fn is_called_off() -> bool;

    /// Sends the page a reply from a search that goes on.
    #[wasm_bindgen(js_name = sendProgress)]
    pub(crate) fn send_progress(delivery: &str);

    #[wasm_bindgen(js_name = reportPanic)]
    fn report_panic(message: &str);
}

/// Has the page told of a panic, which would otherwise be a bare trap.
#[wasm_bindgen(js_name = reportPanics)]
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| report_panic(&panic.to_string())));
}
