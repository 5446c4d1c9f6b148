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
        let state = match self.ending {
            Ending::NoProgress => "no capture and no man moved".to_owned(),
            Ending::KingAndUpTo(most) => {
                format!("a lone king against at most {most} pieces that include a king")
            }
            Ending::KingsAtLeast(least) => format!("a lone king against {least} or more kings"),
            Ending::ThreeKings => "a lone king against 3 kings".to_owned(),
            Ending::LongDiagonal => {
                "a lone king on the long diagonal against 3 pieces that include a king".to_owned()
            }
            Ending::SameForces(least, most) => format!(
                "{least} or {most} pieces in all, a king on each side, and no capture or crowning"
            ),
        };
        format!("{} moves each with {state}", self.moves)
    }
}

impl Ending {
    /// Whether `position` is in this ending.
    #[inline]
    pub(crate) fn holds<L: Layout>(self, position: &Position<L::Bits>) -> bool {
        let Position {
            own, enemy, kings, ..
        } = *position;
        let both_have_kings = (own & kings).any() && (enemy & kings).any();
        let against =
            |lone: L::Bits, force| lone.count() == 1 && self.faces::<L>(lone, force, kings);
        match self {
            Self::NoProgress => true,
            _ if !both_have_kings => false,
            Self::SameForces(least, most) => (least..=most).contains(&(own | enemy).count()),
            _ => against(own, enemy) || against(enemy, own),
        }
    }

    fn faces<L: Layout>(self, lone: L::Bits, force: L::Bits, kings: L::Bits) -> bool {
        let (pieces, kings) = (force.count(), (force & kings).count());
        match self {
            Self::KingAndUpTo(most) => pieces <= most,
            Self::KingsAtLeast(least) => kings >= least,
            Self::ThreeKings => (pieces, kings) == (3, 3),
            Self::LongDiagonal => pieces == 3 && (lone & L::Bits::narrow(L::LONG_DIAGONAL)).any(),
            Self::NoProgress | Self::SameForces(..) => false,
        }
    }

    /// Whether `chosen` starts the count again although the ending goes on.
    #[inline]
    pub(crate) fn restarts<B: Bits>(self, chosen: Move<B>) -> bool {
        match self {
            Self::NoProgress => chosen.is_progress(),
            Self::SameForces(..) => chosen.taken.any() || chosen.crowns(),
            _ => false,
        }
    }
}
