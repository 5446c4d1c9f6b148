//! The page, which is inside the program.

use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use include_dir::{Dir, include_dir};

/// The files of the page. A request picks one of them, and never reaches the disk.
pub(crate) struct Assets;

impl Assets {
    const FILES: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/../../web");

    pub(crate) async fn serve(uri: Uri) -> Response {
        let wanted = match uri.path().trim_start_matches('/') {
            "" => "index.html",
            name => name,
        };
        match Self::FILES.get_file(wanted) {
            Some(file) => ([(header::CONTENT_TYPE, kind(wanted))], file.contents()).into_response(),

            None => (StatusCode::NOT_FOUND, "there is no such page").into_response(),
        }
    }
}

fn kind(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    }
}
