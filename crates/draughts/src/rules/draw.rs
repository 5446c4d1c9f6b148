//! Draws that fall after a number of moves.

use crate::layout::Geometry;
use crate::{Bits, Layout, Move, Position};

/// A state of the game during which moves are counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// Nothing is captured and no man moves.
    NoProgress,
    /// A lone king faces at most this many pieces, a king among them.
    KingAndUpTo(u32),
    /// A lone king faces at least this many kings.
    KingsAtLeast(u32),
    /// A lone king faces three kings and nothing else.
    ThreeKings,
    /// A lone king on the long diagonal faces three pieces, a king among them.
    LongDiagonal,
    /// The same, and none of the three stands on that diagonal.
    LongDiagonalAlone,
    /// A lone king on the long diagonal faces three kings and nothing else.
    LongDiagonalAgainstKings,
    /// Both sides have a king, there are from so many to so many pieces in all, and nothing is
    /// captured or crowned.
    SameForces(u32, u32),
}

/// The game is drawn when an ending has lasted `moves` moves by each player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DrawRule {
    pub(crate) moves: u8,
    pub(crate) ending: Ending,
}

impl DrawRule {
    pub(crate) const fn after(moves: u8, ending: Ending) -> Self {
        Self { moves, ending }
    }

    /// The rule as a noun phrase: "25 moves each with ...".
    pub(crate) fn describe(self) -> String {
        format!("{} moves each with {}", self.moves, self.ending.describe())
    }
}

impl Ending {
    fn describe(self) -> String {
        let lone = |faces: &str| format!("a lone king {faces}");
        let three = "against 3 pieces that include a king";
        match self {
            Self::NoProgress => "no capture and no man moved".to_owned(),
            Self::KingAndUpTo(most) => lone(&format!(
                "against at most {most} pieces that include a king"
            )),
            Self::KingsAtLeast(least) => lone(&format!("against {least} or more kings")),
            Self::ThreeKings => lone("against 3 kings"),
            Self::LongDiagonal => lone(&format!("on the long diagonal {three}")),
            Self::LongDiagonalAlone => lone(&format!("by itself on the long diagonal {three}")),
            Self::LongDiagonalAgainstKings => lone("on the long diagonal against 3 kings"),
            Self::SameForces(least, most) => format!(
                "{least} or {most} pieces in all, a king on each side, and no capture or crowning"
            ),
        }
    }

    /// The positions that it has lasted, if that was `count` before `chosen` led to `after`.
    #[inline(always)]
    pub(crate) fn count<L: Layout>(
        self,
        count: u8,
        chosen: Move<L::Bits>,
        after: &Position<L::Bits>,
    ) -> u8 {
        let before = if self.restarts(chosen) { 0 } else { count };
        let holds = self.holds::<L>(after);
        if holds { before.saturating_add(1) } else { 0 }
    }

    /// Whether `position` is in this ending.
    #[inline]
    pub(crate) fn holds<L: Layout>(self, position: &Position<L::Bits>) -> bool {
        let (own, enemy, kings) = (position.own, position.enemy, position.kings);
        if self == Self::NoProgress {
            return true;
        }
        if !((own & kings).any() && (enemy & kings).any()) {
            return false;
        }
        if let Self::SameForces(least, most) = self {
            return (least..=most).contains(&(own | enemy).count());
        }
        let against =
            |lone: L::Bits, force| lone.count() == 1 && self.faces::<L>(lone, force, kings);
        against(own, enemy) || against(enemy, own)
    }

    fn faces<L: Layout>(self, lone: L::Bits, force: L::Bits, kings: L::Bits) -> bool {
        let (pieces, kings) = (force.count(), (force & kings).count());
        let on_diagonal = |set: L::Bits| (set & L::Bits::narrow(L::LONG_DIAGONAL)).any();
        match self {
            Self::KingAndUpTo(most) => pieces <= most,
            Self::KingsAtLeast(least) => kings >= least,
            Self::ThreeKings => (pieces, kings) == (3, 3),
            Self::LongDiagonal => pieces == 3 && on_diagonal(lone),
            Self::LongDiagonalAlone => pieces == 3 && on_diagonal(lone) && !on_diagonal(force),
            Self::LongDiagonalAgainstKings => (pieces, kings) == (3, 3) && on_diagonal(lone),
            Self::NoProgress | Self::SameForces(..) => false,
        }
    }

    /// Whether `chosen` starts the count again although the ending goes on.
    #[inline]
    fn restarts<B: Bits>(self, chosen: Move<B>) -> bool {
        match self {
            Self::NoProgress => chosen.is_progress(),
            Self::SameForces(..) => chosen.taken.any() || chosen.crowns(),
            Self::KingAndUpTo(_)
            | Self::KingsAtLeast(_)
            | Self::ThreeKings
            | Self::LongDiagonal
            | Self::LongDiagonalAlone
            | Self::LongDiagonalAgainstKings => false,
        }
    }
}
