//! The page, which is inside the program.

use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};

/// Pairs each name under page/ with that file's text.
macro_rules! included {
    ($($name:literal,)*) => {
        &[$(($name, include_str!(concat!("../../page/", $name)))),*]
    };
}

/// The files of the page. A request picks one of them, and never reaches the disk.
pub(super) struct Assets;

impl Assets {
    const FILES: &'static [(&'static str, &'static str)] = included![
        "app.js",
        "board/arrows.js",
        "board/art.js",
        "board/blast.js",
        "board/board.js",
        "board/cursor.js",
        "board/frame.js",
        "board/geometry.js",
        "board/motion.js",
        "board/pieces.js",
        "board/pointer.js",
        "board/squares.js",
        "companion.js",
        "dom.js",
        "downloads.js",
        "game/clocks.js",
        "explorer/panel.js",
        "explorer/rows.js",
        "explorer/sources.js",
        "game/comment.js",
        "game/company.js",
        "game/controls.js",
        "game/draft.js",
        "game/ending.js",
        "game/engine.js",
        "game/move-list.js",
        "game/mover.js",
        "game/play-on.js",
        "game/players.js",
        "game/review.js",
        "game/screen.js",
        "game/scribe.js",
        "game/stage.js",
        "game/status.js",
        "game/study.js",
        "game/trace.js",
        "game/training.js",
        "game/tree.js",
        "http.js",
        "icon.svg",
        "index.html",
        "keepsake.js",
        "link.js",
        "main.js",
        "notices.js",
        "screens/courses.js",
        "screens/editor-rules.js",
        "screens/editor.js",
        "screens/help.js",
        "screens/house-rules.js",
        "screens/library.js",
        "screens/links.js",
        "screens/names.js",
        "screens/new-game.js",
        "screens/opener.js",
        "screens/paged-list.js",
        "screens/parts.js",
        "screens/pictures.js",
        "screens/rule-cards.js",
        "screens/scenes.js",
        "screens/sides.js",
        "screens/sizes.js",
        "screens/time-control.js",
        "server.js",
        "share/calls.js",
        "share/earlier-games.js",
        "share/entry.js",
        "share/game-list.js",
        "share/hosting.js",
        "share/invitations.js",
        "share/keyed-http.js",
        "share/keyring.js",
        "share/link-card.js",
        "share/lobby.js",
        "share/parts.js",
        "share/visit.js",
        "share/welcome.js",
        "shortcuts.js",
        "styles/base.css",
        "styles/board.css",
        "styles/clocks.css",
        "styles/explorer.css",
        "styles/game.css",
        "styles/layout.css",
        "styles/rules.css",
        "styles/screens.css",
        "styles/sharing.css",
        "styles/training.css",
        "theme.js",
        "words.js",
    ];

    pub(super) async fn serve(uri: Uri) -> Response {
        let wanted = match uri.path().trim_start_matches('/') {
            "" => "index.html",
            name => name,
        };
        match Self::FILES.iter().find(|(name, _)| *name == wanted) {
            Some((name, text)) => ([(header::CONTENT_TYPE, kind(name))], *text).into_response(),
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
