//! A link as a QR code.

use super::Lobby;
use damson_api::{Answer, ApiError, Response, read_json, sharing};
use qrcode::{Color, QrCode};
use serde::Deserialize;
use std::sync::Arc;

#[derive(Deserialize)]
struct Caption {
    text: String,
}

pub(crate) fn draw(_: &Arc<Lobby>, body: &[u8]) -> Answer<Response> {
    let Caption { text } = read_json(body)?;
    let code = QrCode::new(text).map_err(ApiError::refused)?;
    let (width, modules) = (code.width(), code.into_colors());
    let dark = (0..modules.len()).filter(|at| modules[*at] == Color::Dark);
    let path = dark.map(|at| format!("M{} {}h1v1h-1z", at % width, at / width));
    let path = path.collect();
    Ok(Response::json(&sharing::QrCode { width, path }))
}
