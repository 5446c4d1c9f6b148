//! The stone that does not set off an explosion.

use crate::{Offset, StoneKind};
use damson_core::Look;

/// A stone that leaves the board quietly, with whatever hits it.
pub(crate) struct Light;

impl Light {
    const RADIUS: u8 = 5;
}

impl StoneKind for Light {
    fn look(&self) -> Look {
        Look::new("light stone", ['r', 'b']).with_radius(Self::RADIUS)
    }

    fn article(&self) -> String {
        "A stone that is stopped by a light stone is removed with that light stone, and nothing \
         else is."
            .to_owned()
    }

    fn cleared_when_hit(&self, heading: Offset) -> Vec<Offset> {
        vec![Offset::HERE, heading]
    }
}
