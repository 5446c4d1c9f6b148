//! A position of draughts as a network sees it.

use crate::network::Sight;
use damson_core::{Game, Side};
use damson_draughts::{Bits, Draughts, Layout, Position};

/// How one game's bitboards become planes.
pub(super) struct Planes {
    /// The highest bit of a plane.
    pub(super) last_square: u8,
    /// The pieces at the start, were every home row full.
    pieces: usize,
}

impl Planes {
    /// The bits of two rows of 12x12, after which a bitboard has a spare one.
    const PAIR: u32 = 12;
    /// The squares of 12x12 that a plane has no room for.
    const EXCESS: u32 = 8;

    pub(super) fn of<L: Layout>(game: &Draughts<L>) -> Self {
        let squares = game.profile().size.squares();
        let bits = squares.filter_map(|at| game.index(at));
        let pieces = match game.rules().is_orthogonal() {
            true => 4 * L::SIDE,
            false => L::SIDE * (L::SIDE - 2) / 2,
        };
        let last_square = bits.max().unwrap_or(0).min(Sight::SQUARES as u32 - 1) as u8;
        Self {
            last_square,
            pieces,
        }
    }

    #[inline(always)]
    pub(super) fn sight<B: Bits>(&self, position: &Position<B>, mover: Side) -> Sight {
        let kings = position.kings();
        let plane = |side, kind: B| Self::fitted(position.pieces(side) & kind, side);
        let planes = [
            plane(Side::First, !kings),
            plane(Side::Second, !kings),
            plane(Side::First, kings),
            plane(Side::Second, kings),
        ];
        Sight::new(planes, mover, self.pieces)
    }

    /// On 12x12, the eight squares farthest from `side` share the bits of the eight before them.
    /// Six are its crowning row, so it is nearly always a king that is seen a little off its square.
    #[inline(always)]
    fn fitted<B: Bits>(pieces: B, side: Side) -> u64 {
        let wide: u128 = pieces.into();
        if size_of::<B>() == size_of::<u64>() {
            return wide as u64;
        }
        let rows = |pair: u32| wide >> pair & ((1 << Self::PAIR) - 1) << (pair * Self::PAIR);
        let dense = rows(0) | rows(1) | rows(2) | rows(3) | rows(4) | rows(5);
        match side {
            Side::First => (dense >> Self::EXCESS) as u64 | u64::from(dense as u8),
            Side::Second => {
                dense as u64 | ((dense >> u64::BITS) as u64) << (u64::BITS - Self::EXCESS)
            }
        }
    }
}

#[test]
fn a_square_of_12x12_and_its_image_have_opposite_bits() {
    let squares = Vec::from_iter((0..77).filter(|bit| bit % 13 != 12));
    let seen = |bit: u32, side| Planes::fitted(1_u128 << bit, side);
    for &bit in &squares {
        assert_eq!(
            seen(bit, Side::First),
            seen(76 - bit, Side::Second).reverse_bits()
        );
    }
    let bits = squares[8..].iter().map(|bit| seen(*bit, Side::First));
    assert_eq!(bits.sum::<u64>(), u64::MAX);
}
