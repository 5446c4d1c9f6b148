//! A third kind of stone.

use damson_core::{Look, Mark};
use damson_fission::{Offset, StoneKind};

/// A stone that survives being hit.
pub(crate) struct Shield;

impl StoneKind for Shield {
    fn look(&self) -> Look {
        Look::new("shield", ['S', 'Z']).with_mark(Mark::Ring)
    }

    fn article(&self) -> String {
        "A stone that is stopped by a shield is removed, and the shield stays.".to_owned()
    }

    fn worth(&self) -> i32 {
        130
    }

    fn cleared_when_hit(&self, _heading: Offset) -> Vec<Offset> {
        vec![Offset::HERE]
    }
}
