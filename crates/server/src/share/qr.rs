//! A link as a QR code.

use qrcode::types::QrError;
use qrcode::{Color, QrCode};
use serde_json::{Value, json};

/// `QrCode` of web/types.js: the code's width in modules, and an SVG path of the dark ones.
pub(super) fn drawn(text: &str) -> Result<Value, QrError> {
    let code = QrCode::new(text)?;
    let (width, modules) = (code.width(), code.into_colors());
    let dark = (0..modules.len()).filter(|at| modules[*at] == Color::Dark);
    let path = dark.map(|at| format!("M{} {}h1v1h-1z", at % width, at / width));
    Ok(json!({ "width": width, "path": path.collect::<String>() }))
}
