//! The games that a new-game menu offers.

use crate::context::Context;
use damson_core::Family;
use damson_draughts::Checkers;
use damson_fission::Setups;
use std::sync::Arc;

impl Context {
    /// This program's game, and then the others that Damson has.
    pub(crate) fn families(&self) -> Vec<Arc<dyn Family>> {
        let usual: [Arc<dyn Family>; 2] = [Arc::new(Checkers), Arc::new(Setups::default())];
        let own = self.family.about().name;
        let others = usual.into_iter().filter(|other| other.about().name != own);
        std::iter::once(Arc::clone(&self.family))
            .chain(others)
            .collect()
    }

    /// The context of the program that plays `family`.
    pub(crate) fn playing(&self, family: Arc<dyn Family>) -> Self {
        let name = family.about().name;
        let is_own = name == self.family.about().name;
        Self {
            program: if is_own { self.program.clone() } else { name },
            family,
            interrupt: self.interrupt.clone(),
        }
    }
}
