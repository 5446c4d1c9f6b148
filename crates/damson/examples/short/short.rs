//! A stone with a short range.

use damson_core::{Look, Mark};
use damson_fission::{Offset, StoneKind};

/// A stone that slides at most two squares.
pub(crate) struct Short;

impl Short {
    const RANGE: usize = 2;
    const RADIUS: u8 = 7;
}

impl StoneKind for Short {
    fn look(&self) -> Look {
        let look = Look::new("short stone", ['T', 'U']);
        look.with_radius(Self::RADIUS).with_mark(Mark::Letter)
    }

    fn article(&self) -> String {
        "A short stone slides at most two squares, and hits a stone that is then just ahead of \
         it. When it is hit, it acts as a regular stone."
            .to_owned()
    }

    fn worth(&self) -> i32 {
        80
    }

    fn range(&self, _heading: Offset) -> Option<usize> {
        Some(Self::RANGE)
    }

    fn cleared_when_hit(&self, _heading: Offset) -> Vec<Offset> {
        Offset::BLOCK.into()
    }
}
