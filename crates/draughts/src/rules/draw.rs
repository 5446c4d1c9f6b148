//! Draws that fall after a number of moves.

use crate::layout::Geometry;
use crate::{Bits, Layout, Move, Position};
use damson_text::{Message, Worded, message};

/// A state of the game during which moves are counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Worded)]
#[worded("ending")]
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
    /// A lone king faces three kings and nothing else. Only its own moves count, and the last of
    /// them draws even if it captures.
    HuntedKing,
    /// A lone king faces three kings and nothing else. Only their moves count, from the time when
    /// one of them first stands on the long diagonal.
    KingsFromLongDiagonal,
    /// Each side has a king and at most two pieces, and there is at most one man in all.
    UpToTwoEach,
    /// A lone king on the long diagonal faces three pieces, a king among them.
    LongDiagonal,
    /// The same, and none of the three stands on that diagonal.
    LongDiagonalAlone,
    /// A lone king on the long diagonal faces three kings and nothing else.
    LongDiagonalAgainstKings,
    /// Both sides have a king, there are from so many to so many pieces in all, and nothing is
    /// captured or crowned.
    SameForces { least: u32, most: u32 },
}

/// The game is drawn when an ending has lasted `moves` moves by each player, or by the one whose
/// moves it counts.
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
    pub(crate) fn describe(self) -> Message {
        let Self { moves, ending } = self;
        match ending {
            Ending::OneEach => ending.message(),
            Ending::HuntedKing | Ending::KingsFromLongDiagonal => {
                message!("draw-after-moves-by", moves, ending)
            }
            _ => message!("draw-after-moves-each", moves, ending),
        }
    }

    /// The positions that its ending has lasted, if that was `count` before `chosen` led to `after`.
    #[inline(always)]
    pub(crate) fn count<L: Layout>(
        self,
        count: u8,
        chosen: Move<L::Bits>,
        after: &Position<L::Bits>,
    ) -> u8 {
        let is_last_escape = self.ending == Ending::HuntedKing && count == 2 * self.moves;
        match (self.ending.holds::<L>(after), self.ending.restarts(chosen)) {
            (true, false) if count > 0 => count.saturating_add(1),
            (true, _) => self.ending.first_count::<L>(after, 0),
            (false, _) if is_last_escape => count + 1,
            (false, _) => 0,
        }
    }

    /// The plies in which the game can still be won, when its ending has lasted `count` positions.
    #[inline]
    pub(crate) fn plies_left(self, count: u8) -> u8 {
        let left = (2 * self.moves + 1).saturating_sub(count);
        match self.ending {
            // Tables take a capture to be in time, but this king's last move draws whatever it is.
            Ending::HuntedKing => left.saturating_sub(1),
            _ => left,
        }
    }

    /// The fewest plies that a count which has just started leaves for a win.
    #[inline]
    pub(crate) fn fewest_plies(self) -> u8 {
        match self.ending {
            Ending::HuntedKing | Ending::KingsFromLongDiagonal => self.plies_left(2),
            _ => self.plies_left(1),
        }
    }
}

impl Ending {
    /// The count of `position`, which is in this ending and has been for `plies`. Where only one
    /// side's moves count, it is even on that side's turn, and so runs out with that side's move.
    #[inline(always)]
    pub(crate) fn first_count<L: Layout>(self, position: &Position<L::Bits>, plies: u8) -> u8 {
        let count = plies.saturating_add(1);
        let is_lone_kings_turn = position.own.count() == 1;
        let (odd, even) = (count | 1, count.saturating_add(count % 2));
        let hunters = match is_lone_kings_turn {
            true => position.enemy,
            false => position.own,
        };
        match (self, is_lone_kings_turn) {
            (Self::KingsFromLongDiagonal, _) if !is_on_long_diagonal::<L>(hunters) => 0,
            (Self::HuntedKing, true) | (Self::KingsFromLongDiagonal, false) => even,
            (Self::HuntedKing, false) | (Self::KingsFromLongDiagonal, true) => odd,
            _ => count,
        }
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
            Self::SameForces { least, most } => (least..=most).contains(&(own | enemy).count()),
            Self::UpToTwoEach => {
                own.count().max(enemy.count()) <= 2 && ((own | enemy) & !kings).count() <= 1
            }
            _ => against(own, enemy) || against(enemy, own),
        }
    }

    fn faces<L: Layout>(self, lone: L::Bits, force: L::Bits, kings: L::Bits) -> bool {
        let (pieces, kings) = (force.count(), (force & kings).count());
        let on_diagonal = is_on_long_diagonal::<L>;
        match self {
            Self::KingAndUpTo(most) => pieces <= most,
            Self::KingsAtLeast(least) => kings >= least,
            Self::Kings(number) => (pieces, kings) == (number, number),
            Self::HuntedKing | Self::KingsFromLongDiagonal => (pieces, kings) == (3, 3),
            Self::LongDiagonal => pieces == 3 && on_diagonal(lone),
            Self::LongDiagonalAlone => pieces == 3 && on_diagonal(lone) && !on_diagonal(force),
            Self::LongDiagonalAgainstKings => (pieces, kings) == (3, 3) && on_diagonal(lone),
            Self::NoProgress | Self::NoAdvance | Self::OneEach => false,
            Self::UpToTwoEach | Self::SameForces { .. } => false,
        }
    }

    /// Whether it depends only on the pieces that are left, wherever they stand.
    pub(crate) fn is_of_material(self) -> bool {
        match self {
            Self::KingAndUpTo(_) | Self::KingsAtLeast(_) | Self::Kings(_) => true,
            Self::HuntedKing | Self::UpToTwoEach | Self::SameForces { .. } => true,
            Self::NoProgress | Self::NoAdvance | Self::OneEach => false,
            Self::LongDiagonal | Self::LongDiagonalAlone => false,
            Self::LongDiagonalAgainstKings | Self::KingsFromLongDiagonal => false,
        }
    }

    /// Whether `chosen` starts the count again although the ending goes on.
    #[inline]
    fn restarts<B: Bits>(self, chosen: Move<B>) -> bool {
        match self {
            Self::NoProgress | Self::NoAdvance => chosen.is_progress(),
            Self::SameForces { .. } => chosen.taken.any() || chosen.crowns(),
            Self::KingAndUpTo(_)
            | Self::KingsAtLeast(_)
            | Self::Kings(_)
            | Self::HuntedKing
            | Self::KingsFromLongDiagonal
            | Self::UpToTwoEach
            | Self::OneEach
            | Self::LongDiagonal
            | Self::LongDiagonalAlone
            | Self::LongDiagonalAgainstKings => false,
        }
    }
}

#[inline(always)]
fn is_on_long_diagonal<L: Layout>(pieces: L::Bits) -> bool {
    (pieces & L::Bits::narrow(L::LONG_DIAGONAL)).any()
}
