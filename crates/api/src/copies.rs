//! The routes that take something out of Damson, or bring the library back in.

use crate::error::Answer;
use crate::handlers::Call;
use crate::response::Response;
use damson_diagram::html::Page;
use damson_record::Record;
use damson_session::transfer;
use serde::Serialize;

pub(crate) fn export(call: &Call) -> Answer<Response> {
    let today = chrono::Local::now().date_naive();
    let bytes = transfer::export(&call.catalog().context)?;
    if bytes.is_empty() {
        return Err("you have no games yet".into());
    }
    let (name, kind) = (format!("damson-games-{today}.pdn"), Response::TEXT);
    Ok(Response::Download { name, kind, bytes })
}

/// The games that could not be saved, for the user to keep elsewhere.
pub(crate) fn unsaved(call: &Call) -> Answer<Response> {
    let records = call.catalog().context.data.backlog.records();
    Ok(Response::Download {
        name: "damson-unsaved.pdn".to_owned(),
        kind: Response::TEXT,
        bytes: records.ok_or("every game is saved")?.into_bytes(),
    })
}

pub(crate) fn import(call: &Call) -> Answer<Response> {
    let import = transfer::import(call.body, &call.catalog().context)?;
    Ok(Response::json(&Imported {
        added: import.added,
        known: import.known,
        faulty: import.faults.len(),
        doubtful: import.warnings.len(),
        fault: import.faults.into_iter().next().map(|it| it.to_string()),
        warning: import.warnings.into_iter().next().map(|it| it.to_string()),
        progress: import.progress,
    }))
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Imported {
    added: usize,
    known: usize,
    faulty: usize,
    /// What is wrong with the first of those.
    fault: Option<String>,
    /// The games that were taken with a warning.
    doubtful: usize,
    /// The first of those.
    warning: Option<String>,
    /// The rule sets whose progress in training came with the games.
    progress: usize,
}

/// A record with no moves, which starts from the position on the board.
pub(crate) fn position(call: &Call) -> Answer<Response> {
    let shown = call
        .shared
        .read(|room| room.session.view().shown.state().clone());
    let record = Record::new(shown.without_history());
    Ok(Response::record(record, false))
}

/// The HTML file of the game's last position.
pub(crate) fn picture(call: &Call) -> Answer<Response> {
    let game = call
        .shared
        .read(|room| room.session.view().game.state().clone());
    let family = call.catalog().context.family_named(&game.profile().game)?;
    let name = family
        .about()
        .html_file
        .unwrap_or("position.html".to_owned());
    let (kind, mut bytes) = ("text/html; charset=utf-8", Vec::new());
    Page::write(&mut bytes, game.profile(), &game.board())?;
    Ok(Response::Download { name, kind, bytes })
}
