//! The stone of the original game.

use crate::{Offset, StoneKind};
use damson_core::Look;
use damson_text::{Message, message};

/// A stone that makes whatever hits it explode.
pub(crate) struct Regular;

impl StoneKind for Regular {
    fn look(&self) -> Look {
        Look::worded(message!("piece-regular"), ['R', 'B'])
    }

    fn article(&self) -> String {
        self.worded_article().to_string()
    }

    fn worded_article(&self) -> Message {
        message!("article-regular")
    }

    fn cleared_when_hit(&self, _heading: Offset) -> Vec<Offset> {
        Offset::BLOCK.into()
    }
}
