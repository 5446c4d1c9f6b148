//! Why tables cannot be made.

use super::material::Material;
use damson_core::printable;
use std::io;
use std::path::Path;

/// Why tables cannot be made. It displays as a clause that names the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct TableError {
    cause: String,
    is_about_size: bool,
}

impl TableError {
    /// Whether the number of pieces was at fault, and not a file.
    pub fn is_about_size(&self) -> bool {
        self.is_about_size
    }

    /// Fails unless `pieces` suits a board of `side` rows, whose tables hold at `most` so many.
    pub(super) fn check_size(pieces: usize, most: usize, side: usize) -> Result<(), Self> {
        if (Material::FEWEST_PIECES..=most).contains(&pieces) {
            return Ok(());
        }
        let range = format!("from {} to {most} pieces", Material::FEWEST_PIECES);
        Err(Self {
            cause: format!("tables on {side}x{side} hold {range}, not {pieces}"),
            is_about_size: true,
        })
    }

    pub(super) fn unfinished(material: Material) -> Self {
        Self {
            cause: format!("cannot make {material}: the work was stopped, or a file was lost"),
            is_about_size: false,
        }
    }

    pub(super) fn unwritten(path: &Path, cause: &io::Error) -> Self {
        let path = printable(&path.to_string_lossy());
        Self {
            cause: format!("cannot write {path}: {cause}"),
            is_about_size: false,
        }
    }
}
