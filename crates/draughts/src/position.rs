//! The pieces, as bitboards.

use crate::streak::Streak;
use crate::{Bits, Move};
use damson_core::processor::high_product;
use damson_core::{Piece, Side};

/// The pieces and the side to move. [`Layout`](crate::Layout) says which bit is which square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position<B> {
    /// The pieces of the side to move.
    pub(crate) own: B,
    pub(crate) enemy: B,
    /// The kings of both sides.
    pub(crate) kings: B,
    pub(crate) side: Side,
    /// That of the side to move, and the other's. Only Frisian rules count any.
    pub(crate) streaks: [Streak; 2],
    /// The plies that its FEN gave as counted toward a draw. They are no part of the key, and the
    /// [`Clock`](crate::Clock) takes them over, so no move passes them on.
    pub(crate) counted: u8,
}

impl<B: Bits> Position<B> {
    /// The [`Piece::kind`] of a man.
    pub(crate) const MAN: u8 = 0;
    /// The [`Piece::kind`] of a king.
    pub(crate) const KING: u8 = 1;
    /// Odd numbers with no pattern in their bits, to mix a key with.
    const MIXERS: [u64; 4] = [
        0x9E37_79B9_7F4A_7C15,
        0xC2B2_AE3D_27D4_EB4F,
        0xD6E8_FEB8_6659_FD93,
        0xA076_1D64_78BD_642F,
    ];

    /// The position with the first mover's and the second mover's `pieces`, of which `kings` are
    /// kings. The sets must hold only squares, the two sides none in common, and no man may be on
    /// its crowning row. [`Game::pack`](damson_core::Game::pack) is the checked way.
    #[inline]
    pub fn new(pieces: [B; 2], kings: B, side: Side) -> Self {
        Self {
            own: pieces[side.index()],
            enemy: pieces[side.opponent().index()],
            kings,
            side,
            streaks: [Streak::NONE; 2],
            counted: 0,
        }
    }

    /// The men and kings of `side`.
    #[inline(always)]
    pub fn pieces(&self, side: Side) -> B {
        if side == self.side {
            self.own
        } else {
            self.enemy
        }
    }

    /// The kings of both sides.
    #[inline(always)]
    pub fn kings(&self) -> B {
        self.kings
    }

    /// The piece on the bit `index`.
    pub(crate) fn piece(&self, index: u32) -> Option<Piece> {
        let holds = |set: B| (set & B::only(index)).any();
        let side = Side::BOTH.into_iter().find(|s| holds(self.pieces(*s)))?;
        let kind = Self::kind(holds(self.kings));
        Some(Piece { side, kind })
    }

    /// The [`Piece::kind`] of a king, or else of a man.
    pub(crate) fn kind(is_king: bool) -> u8 {
        if is_king { Self::KING } else { Self::MAN }
    }

    #[inline(always)]
    pub(crate) fn after(&self, chosen: Move<B>) -> Self {
        let (from, to) = (B::only(chosen.from()), B::only(chosen.to()));
        let king = B::only_if(chosen.mover.ends_as_king(), chosen.to());
        Self {
            own: self.enemy ^ chosen.taken,
            enemy: self.own ^ from ^ to,
            kings: self.kings & !(chosen.taken | from) | king,
            side: self.side.opponent(),
            streaks: [Streak::NONE; 2],
            counted: 0,
        }
    }

    /// As [`Position::after`], under rules that limit a king's steps.
    #[inline(always)]
    pub(crate) fn after_counting(&self, chosen: Move<B>) -> Self {
        let [own, enemy] = self.streaks;
        self.after(chosen).with_streaks([enemy, own.after(chosen)])
    }

    /// The same pieces, with those of `streaks` that they bear out.
    #[inline(always)]
    pub(crate) fn with_streaks(self, [own, enemy]: [Streak; 2]) -> Self {
        let streaks = [
            own.among(self.own, self.kings),
            enemy.among(self.enemy, self.kings),
        ];
        Self { streaks, ..self }
    }

    #[inline(always)]
    pub(crate) fn key(&self) -> u64 {
        let [first, second, third, last] = Self::MIXERS;
        let pieces = mix(self.own, first) ^ mix(self.enemy, second).rotate_left(21);
        let kings = mix(self.kings, third).rotate_left(42);
        let streaks = u64::from(u16::from_le_bytes([self.streaks[0].0, self.streaks[1].0]));
        let turn = streaks << 1 | self.side.index() as u64;
        fold(pieces ^ kings ^ turn, last)
    }
}

#[inline(always)]
fn mix(set: impl Bits, mixer: u64) -> u64 {
    let wide: u128 = set.into();
    let high = fold((wide >> u64::BITS) as u64, mixer.rotate_left(32));
    fold(wide as u64 ^ high, mixer)
}

/// Both halves of a full product, so that every bit of `value` reaches every bit of the result.
#[inline(always)]
fn fold(value: u64, mixer: u64) -> u64 {
    value.wrapping_mul(mixer) ^ high_product(value, mixer)
}
