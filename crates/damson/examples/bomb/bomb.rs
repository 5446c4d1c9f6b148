//! A stone that explodes by itself.

use damson_core::{Look, Mark};
use damson_fission::{Offset, StoneKind, Stop};

/// A stone that explodes wherever its own slide ends.
pub(crate) struct Bomb;

impl StoneKind for Bomb {
    fn look(&self) -> Look {
        Look::new("bomb", ['X', 'Y']).with_mark(Mark::Letter)
    }

    fn article(&self) -> String {
        "A bomb explodes wherever its slide ends, at the edge too. When it is hit, it acts as a \
         regular stone."
            .to_owned()
    }

    fn cleared_when_hit(&self, _heading: Offset) -> Vec<Offset> {
        Offset::BLOCK.into()
    }

    fn cleared_on_landing(&self, _heading: Offset, _stop: Stop) -> Vec<Offset> {
        Offset::BLOCK.into()
    }
}
