//! The stone of the original game.

use crate::{Offset, StoneKind};
use damson_core::Look;

/// A stone that makes whatever hits it explode.
pub(crate) struct Regular;

impl StoneKind for Regular {
    fn look(&self) -> Look {
        Look::new("regular stone", ['R', 'B'])
    }

    fn article(&self) -> String {
        "A stone that is stopped by a regular stone explodes: it is removed, with every stone on \
         the eight squares around its landing square."
            .to_owned()
    }

    fn cleared_when_hit(&self, _heading: Offset) -> Vec<Offset> {
        Offset::BLOCK.into()
    }
}
