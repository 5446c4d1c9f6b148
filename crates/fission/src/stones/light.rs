//! The stone that does not set off an explosion.

use crate::{Offset, StoneKind};
use damson_core::Look;
use damson_text::{Message, message};

/// A stone that leaves the board quietly, with whatever hits it.
pub(crate) struct Light;

impl Light {
    const RADIUS: u8 = 5;
}

impl StoneKind for Light {
    fn look(&self) -> Look {
        Look::worded(message!("piece-light"), ['r', 'b']).with_radius(Self::RADIUS)
    }

    fn article(&self) -> String {
        self.worded_article().to_string()
    }

    fn worded_article(&self) -> Message {
        message!("article-light")
    }

    fn cleared_when_hit(&self, heading: Offset) -> Vec<Offset> {
        vec![Offset::HERE, heading]
    }
}
