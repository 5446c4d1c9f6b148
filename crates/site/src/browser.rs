//! What the module asks of the worker that it runs in.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The worker's line to the page, which is `PageLink` in js/worker/page-link.js.
    #[derive(Clone)]
    pub type PageLink;

    /// Whether the page has called off the search. Most calls cost only a look at the time.
    #[wasm_bindgen(method, js_name = isCalledOff)]
    pub(crate) fn is_called_off(this: &PageLink) -> bool;

    /// Sends the page a reply from a search that goes on.
    #[wasm_bindgen(method, js_name = sendProgress)]
    pub(crate) fn send_progress(this: &PageLink, delivery: &str);

    #[wasm_bindgen(method, js_name = notePanic)]
    fn note_panic(this: &PageLink, message: &str);
}

/// Has `page` told of a panic, which would otherwise be a bare trap.
#[wasm_bindgen(js_name = reportPanics)]
pub fn report_panics(page: PageLink) {
    std::panic::set_hook(Box::new(move |panic| page.note_panic(&panic.to_string())));
}
