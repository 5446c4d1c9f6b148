//! Which kinds of stone can become which.

use crate::Effect;
use crate::behaviour::Behaviour;

/// For each kind, a bit for each kind that blasts can turn it into in the end, itself included.
pub(crate) struct Lineage(Vec<u128>);

impl Lineage {
    /// There must be no more `kinds` than bits.
    pub(crate) fn new(kinds: &[Behaviour]) -> Self {
        let with = |set: u128, kind: u8| set | 1 << kind;
        let next = |(own, kind): (u8, &Behaviour)| kind.successors().fold(1 << own, with);
        let mut sets: Vec<u128> = (0..).zip(kinds).map(next).collect();
        // Warshall's transitive closure.
        for via in 0..sets.len() {
            let onward = sets[via];
            for set in sets.iter_mut().filter(|set| **set >> via & 1 == 1) {
                *set |= onward;
            }
        }
        Self(sets)
    }

    /// Whether no later move can undo `effect`. No stone is ever added, so then no earlier position
    /// can come again.
    #[inline(always)]
    pub(crate) fn is_lasting(&self, effect: Effect) -> bool {
        let comes_back = |kind: u8| self.0[usize::from(kind)] >> effect.before.kind & 1 == 1;
        effect.after.is_none_or(|after| !comes_back(after.kind))
    }
}
