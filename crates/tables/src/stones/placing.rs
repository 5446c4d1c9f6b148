//! Where the stones stand, with a bit for each square.

/// The stones of the side to move by kind, then the other side's. Both colours play alike, so it
/// does not say which is which.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Placing(pub(super) [u64; Placing::SETS]);

impl Placing {
    pub(super) const KINDS: usize = 2;
    pub(super) const SETS: usize = 2 * Self::KINDS;

    #[inline]
    pub(super) fn occupied(&self) -> u64 {
        self.0.iter().fold(0, |all, set| all | set)
    }

    /// The set that has the stone on `bit`.
    #[inline]
    pub(super) fn set_at(&self, bit: u32) -> usize {
        let weighted = |set: usize| set * (self.0[set] >> bit & 1) as usize;
        (0..Self::SETS).map(weighted).sum::<usize>() % Self::SETS
    }

    /// What is left when `squares` are cleared.
    #[inline]
    pub(super) fn without(self, squares: u64) -> Self {
        Self(self.0.map(|set| set & !squares))
    }

    /// The same stones with the other side to move.
    #[inline]
    pub(super) fn turned(self) -> Self {
        Self(std::array::from_fn(|set| {
            self.0[(set + Self::KINDS) % Self::SETS]
        }))
    }
}
