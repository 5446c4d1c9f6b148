//! What a table holds for one position.

use super::grade::Grade;
use crate::Verdict;
use crate::value::Value;

/// Two distances in 16 bits, each stored plus one so that 0 is a draw.
///
/// The *length* is the plies to the end of the game, move counts aside: odd for a win and even for
/// a loss. The *stretch* is the plies that the winner needs until every count starts afresh in a
/// position that is still won in time. A win that has no stretch is too slow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry(pub(super) u16);

impl Entry {
    pub(super) const DRAW: Self = Self(0);
    /// The longest stretch. It is also when a draw can be claimed under rules that count nothing.
    pub(super) const LONGEST_STRETCH: u8 = 80;
    const STRETCH_BITS: u32 = 7;
    /// A longer game is stored as this or one more, whichever keeps its result.
    const LONGEST_LENGTH: u16 = 508;

    pub(super) fn new(length: Value, stretch: Value) -> Self {
        let stored = |value: Value| match value {
            Value::DRAW => 0,
            _ => value.plies().min(Self::LONGEST_LENGTH + value.plies() % 2) + 1,
        };
        Self(stored(length) << Self::STRETCH_BITS | stored(stretch))
    }

    /// Its length in one byte, but for the highest bit, which goes with its stretch in the other.
    #[inline]
    pub(super) fn to_bytes(self) -> [u8; 2] {
        self.0.rotate_right(Self::STRETCH_BITS).to_le_bytes()
    }

    #[inline]
    pub(super) fn from_bytes(bytes: [u8; 2]) -> Self {
        Self(u16::from_le_bytes(bytes).rotate_left(Self::STRETCH_BITS))
    }

    /// That of a game that is over, and has this `length`.
    #[inline]
    pub(super) fn over(length: Value) -> Self {
        Self::new(length, length.at_once())
    }

    /// The plies to the end of the game, unless it is drawn.
    #[inline]
    pub(super) fn plies(self) -> Option<u16> {
        (self.0 >> Self::STRETCH_BITS).checked_sub(1)
    }

    #[inline]
    pub(super) fn length(self) -> Value {
        match self.plies() {
            None => Value::DRAW,
            Some(plies) if plies % 2 == 1 => Value::win(plies),
            Some(plies) => Value::loss(plies),
        }
    }

    #[inline]
    pub(super) fn stretch(self) -> Value {
        match (self.0 % (1 << Self::STRETCH_BITS)).checked_sub(1) {
            None => Value::DRAW,
            Some(plies) if self.length().is_win() => Value::win(plies),
            Some(plies) => Value::loss(plies),
        }
    }

    /// A position has a stretch only if that fits in counts that have just started.
    #[inline]
    pub(super) fn grade(self) -> Grade {
        match self.verdict(Self::LONGEST_STRETCH, 0) {
            Verdict::Win(_) => Grade::Win,
            Verdict::Loss(_) => Grade::Loss,
            Verdict::Draw => Grade::Draw,
            Verdict::SlowWin(_) | Verdict::SlowLoss(_) => Grade::Slow,
        }
    }

    /// What it means when a move count will draw the game in `room` plies, if every length has
    /// `surplus` plies too many.
    #[inline]
    pub(super) fn verdict(self, room: u8, surplus: u16) -> Verdict {
        let Some(plies) = self.plies().map(|plies| plies - surplus) else {
            return Verdict::Draw;
        };
        let in_time = self.stretch().plies() <= u16::from(room);
        match (self.length().is_win(), in_time) {
            (true, true) => Verdict::Win(plies),
            (true, false) => Verdict::SlowWin(plies),
            (false, false) => Verdict::SlowLoss(plies),
            (false, true) => Verdict::Loss(plies),
        }
    }
}
