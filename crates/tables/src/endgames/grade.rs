//! A result without its distances.

/// The result for the side to move, when every move count has just started.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Grade {
    Draw,
    Win,
    Loss,
    /// A win or a loss that a count may forestall.
    Slow,
}

impl Grade {
    pub(super) const BITS: usize = 2;
    /// By their numbers.
    pub(super) const ALL: [Self; 1 << Self::BITS] = [Self::Draw, Self::Win, Self::Loss, Self::Slow];
}
