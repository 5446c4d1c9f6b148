//! What a player that presses would give to keep the pieces on.
//!
//! The better player's chances go with the pieces, so it counts each as a little in its favour.
//! That is no part of the position's worth, and is taken out of the scores that are reported.

use super::domain::SearchDomain;
use damson_core::{Game, Side};

/// The default has none.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Appetite {
    /// The pieces with which it is gone, and those of the start, which give it in full.
    fewest: u32,
    most: u32,
    /// For each piece in between, in [`Appetite::UNIT`]s.
    points: i32,
    /// Keeps the table's entries apart from those of any search with another appetite.
    pub(super) salt: u64,
}

impl Appetite {
    const UNIT: i32 = 256;
    /// It is gone when one piece in so many is left.
    const REMNANT: u32 = 4;
    /// Any numbers would do whose bits are mixed.
    const SALTS: [u64; 2] = [0x9E37_79B9_7F4A_7C15, 0xC2B2_AE3D_27D4_EB4F];

    /// That of `side`, for which the pieces of the start are worth `points`.
    pub(super) fn new<U: SearchDomain>(domain: &U, side: Side, points: i32) -> Self {
        if points == 0 {
            return Self::default();
        }
        let most = domain.pieces(&domain.game().start());
        let fewest = most / Self::REMNANT;
        Self {
            fewest,
            most,
            points: points * Self::UNIT / (most - fewest).max(1) as i32,
            salt: Self::SALTS[side.index()],
        }
    }

    /// The points that `pieces` are worth to its side.
    #[inline(always)]
    pub(super) fn for_pieces(self, pieces: u32) -> i32 {
        let counted = pieces.min(self.most).saturating_sub(self.fewest);
        counted as i32 * self.points / Self::UNIT
    }
}
