//! The routes that draw diagrams.

use crate::error::Answer;
use crate::handlers::Call;
use crate::response::Response;
use damson_diagram::{Sheet, Svg};
use damson_text::Language;

/// The position on the board, the way round that it is there.
pub(crate) fn position(call: &Call) -> Answer<Response> {
    let text = call.shared.read(|room| {
        let view = room.session.view();
        let language = Language::english();
        let mut svg = Svg::of(view.shown.state(), view.is_flipped, &language);
        svg.has_numbers = true;
        svg.to_string()
    });
    Ok(download("diagram.svg", Svg::MEDIA_TYPE, text))
}

/// The problems of the file that is open.
pub(crate) fn sheet(call: &Call) -> Answer<Response> {
    let collection = call.shared.read(|room| room.collection.clone());
    let (family, mut sheet) = (
        collection.game(),
        Sheet::new("Problems", false, Language::english()),
    );
    collection
        .entries(&*family)
        .for_each(|entry| sheet.add(&entry));
    if sheet.is_empty() {
        return Err(Sheet::no_problem().to_string().into());
    }
    Ok(download(
        "problems.html",
        Sheet::MEDIA_TYPE,
        sheet.to_string(),
    ))
}

fn download(name: &str, kind: &'static str, text: String) -> Response {
    let (name, bytes) = (name.to_owned(), text.into_bytes());
    Response::Download { name, kind, bytes }
}
