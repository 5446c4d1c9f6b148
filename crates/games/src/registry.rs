//! The games that a program offers.

use damson_core::Family;
use damson_draughts::Checkers;
use damson_fission::Setups;
use std::sync::Arc;

/// The games that a program offers. The default has those that Damson ships.
#[derive(Clone)]
pub struct Registry(Vec<Arc<dyn Family>>);

impl Default for Registry {
    fn default() -> Self {
        Self(vec![Arc::new(Checkers), Arc::new(Setups::default())])
    }
}

impl Registry {
    /// The shipped games with `own` before them. It replaces any of its name.
    pub fn starting_with(own: Arc<dyn Family>) -> Self {
        let (mut families, name) = (Self::default().0, own.about().name);
        families.retain(|shipped| shipped.about().name != name);
        families.insert(0, own);
        Self(families)
    }

    /// Every game, the program's own first. There is at least one.
    pub fn all(&self) -> &[Arc<dyn Family>] {
        &self.0
    }

    /// The game that is called `name`, in any letter case.
    pub fn named(&self, name: &str) -> Option<Arc<dyn Family>> {
        let is_named = |it: &&Arc<dyn Family>| it.about().name.eq_ignore_ascii_case(name);
        self.0.iter().find(is_named).cloned()
    }

    /// Every game, in the order to try on a record. Checkers is first, as PDN need not name it.
    pub fn in_reading_order(&self) -> Vec<Arc<dyn Family>> {
        let mut families = self.0.clone();
        families.sort_by_key(|family| family.about().name != Checkers.about().name);
        families
    }
}
