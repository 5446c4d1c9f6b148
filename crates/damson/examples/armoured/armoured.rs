//! A stone that takes two hits.

use damson_core::{Look, Mark};
use damson_fission::{Fate, Offset, Role, StoneKind};

/// A stone that becomes a regular one when it is hit.
pub(crate) struct Armoured;

impl Armoured {
    const RADIUS: u8 = 9;
}

impl StoneKind for Armoured {
    fn look(&self) -> Look {
        let look = Look::new("armoured stone", ['A', 'V']);
        look.with_radius(Self::RADIUS).with_mark(Mark::Ring)
    }

    fn article(&self) -> String {
        "A stone that is stopped by an armoured stone explodes, but the armoured stone stays and \
         becomes a regular one. Any other explosion removes it."
            .to_owned()
    }

    fn worth(&self) -> i32 {
        150
    }

    fn cleared_when_hit(&self, _heading: Offset) -> Vec<Offset> {
        Offset::BLOCK.into()
    }

    fn fate(&self, role: Role) -> Fate {
        match role {
            Role::Struck => Fate::Becomes("regular stone".to_owned()),
            Role::Mover(_) | Role::Bystander => Fate::Removed,
        }
    }
}
