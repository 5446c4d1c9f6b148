//! Why tables cannot be made.

use super::material::Material;
use damson_text::{Message, Worded, message};
use std::io;
use std::path::Path;

/// Why tables cannot be made. It displays as a clause that names the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Worded)]
#[worded("tables-error")]
pub struct TableError {
    cause: Message,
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
        let fewest = Material::FEWEST_PIECES;
        Err(Self {
            cause: message!("tables-size", side, fewest, most, pieces),
            is_about_size: true,
        })
    }

    pub(super) fn unfinished(material: Material) -> Self {
        Self {
            cause: message!("tables-unfinished", material = material.to_string()),
            is_about_size: false,
        }
    }

    pub(super) fn unwritten(path: &Path, cause: &io::Error) -> Self {
        Self {
            cause: message!("tables-unwritten", path, cause),
            is_about_size: false,
        }
    }
}
