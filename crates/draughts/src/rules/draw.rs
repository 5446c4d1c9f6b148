//! Draws that fall after a number of moves.

use crate::layout::Geometry;
use crate::{Bits, Layout, Move, Position};

/// A state of the game during which moves are counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// Nothing is captured and no man moves.
    NoProgress,
    /// Nothing is captured and no man moves forward, where men also step sideways.
    NoAdvance,
    /// Each side has one piece. The game sees to it that this does not hold if a capture is due.
    OneEach,
    /// A lone king faces at most this many pieces, a king among them.
    KingAndUpTo(u32),
    /// A lone king faces at least this many kings.
    KingsAtLeast(u32),
    /// A lone king faces this many kings and nothing else.
    Kings(u32),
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

    /// The rule as a clause of time: "after 25 moves each with ...".
    pub(crate) fn describe(self) -> String {
        match self.moves {
            0 => format!("once {}", self.ending.describe()),
            moves => format!("after {moves} moves each with {}", self.ending.describe()),
        }
    }
}

impl Ending {
    fn describe(self) -> String {
        let lone = |faces: &str| format!("a lone king {faces}");
        let with_king = "pieces that include a king";
        let three = format!("against 3 {with_king}");
        let same = "a king on each side, and no capture or crowning";
        match self {
            Self::NoProgress => "no capture and no man moved".to_owned(),
            Self::NoAdvance => "no capture and no man moved forward".to_owned(),
            Self::OneEach => "each side is down to one piece, with no capture due".to_owned(),
            Self::KingAndUpTo(most) => lone(&format!("against at most {most} {with_king}")),
            Self::KingsAtLeast(least) => lone(&format!("against {least} or more kings")),
            Self::Kings(1) => "a lone king on each side".to_owned(),
            Self::Kings(kings) => lone(&format!("against {kings} kings")),
            Self::LongDiagonal => lone(&format!("on the long diagonal {three}")),
            Self::LongDiagonalAlone => lone(&format!("by itself on the long diagonal {three}")),
            Self::LongDiagonalAgainstKings => lone("on the long diagonal against 3 kings"),
            Self::SameForces(least, most) => format!("{least} or {most} pieces in all, {same}"),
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
        let against =
            |lone: L::Bits, force| lone.count() == 1 && self.faces::<L>(lone, force, kings);
        match self {
            Self::NoProgress | Self::NoAdvance => true,
            Self::OneEach => own.count() == 1 && enemy.count() == 1,
            _ if !((own & kings).any() && (enemy & kings).any()) => false,
            Self::SameForces(least, most) => (least..=most).contains(&(own | enemy).count()),
            _ => against(own, enemy) || against(enemy, own),
        }
    }

    fn faces<L: Layout>(self, lone: L::Bits, force: L::Bits, kings: L::Bits) -> bool {
        let (pieces, kings) = (force.count(), (force & kings).count());
        let on_diagonal = |set: L::Bits| (set & L::Bits::narrow(L::LONG_DIAGONAL)).any();
        match self {
            Self::KingAndUpTo(most) => pieces <= most,
            Self::KingsAtLeast(least) => kings >= least,
            Self::Kings(number) => (pieces, kings) == (number, number),
            Self::LongDiagonal => pieces == 3 && on_diagonal(lone),
            Self::LongDiagonalAlone => pieces == 3 && on_diagonal(lone) && !on_diagonal(force),
            Self::LongDiagonalAgainstKings => (pieces, kings) == (3, 3) && on_diagonal(lone),
            Self::NoProgress | Self::NoAdvance | Self::OneEach | Self::SameForces(..) => false,
        }
    }

    /// Whether `chosen` starts the count again although the ending goes on.
    #[inline]
    fn restarts<B: Bits>(self, chosen: Move<B>) -> bool {
        match self {
            Self::NoProgress | Self::NoAdvance => chosen.is_progress(),
            Self::SameForces(..) => chosen.taken.any() || chosen.crowns(),
            Self::KingAndUpTo(_)
            | Self::KingsAtLeast(_)
            | Self::Kings(_)
            | Self::OneEach
            | Self::LongDiagonal
            | Self::LongDiagonalAlone
            | Self::LongDiagonalAgainstKings => false,
        }
    }
}
