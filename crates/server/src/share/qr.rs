//! A link as a QR code.

use damson_api::sharing;
use qrcode::types::QrError;
use qrcode::{Color, QrCode};

pub(super) fn drawn(text: &str) -> Result<sharing::QrCode, QrError> {
    let code = QrCode::new(text)?;
    let (width, modules) = (code.width(), code.into_colors());
    let dark = (0..modules.len()).filter(|at| modules[*at] == Color::Dark);
    let path = dark.map(|at| format!("M{} {}h1v1h-1z", at % width, at / width));
    let path = path.collect();
    Ok(sharing::QrCode { width, path })
}
