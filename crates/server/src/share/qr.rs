//! A link as a QR code.

use super::Lobby;
use crate::http::Call;
use damson_api::{Answer, Response, read_json, sharing};
use damson_text::message;
use qrcode::{Color, QrCode};
use serde::Deserialize;

#[derive(Deserialize)]
struct Caption {
    text: String,
}

pub(crate) fn draw(_: &Lobby, call: &Call) -> Answer<Response> {
    let Caption { text } = read_json(&call.body)?;
    let code = QrCode::new(text).or(Err(message!("shared-long-link")))?;
    let (width, modules) = (code.width(), code.into_colors());
    let dark = (0..modules.len()).filter(|at| modules[*at] == Color::Dark);
    let path = dark.map(|at| format!("M{} {}h1v1h-1z", at % width, at / width));
    let path = path.collect();
    Ok(Response::json(&sharing::QrCode { width, path }))
}
