//! The positions that share their men.

use super::index::Places;
use super::table::Table;
use damson_core::Side;
use damson_draughts::{Bits, Draughts, Layout, Position};

/// Every way to add a table's kings to one placing of its men. Only here can play go in circles.
/// Its positions are numbered by the side to move, and then as their entries are ordered.
pub(super) struct Group<'a, L: Layout> {
    places: [&'a Places<L::Bits>; 2],
    men: [L::Bits; 2],
    /// The dark squares that no man stands on.
    free: L::Bits,
    flying_kings: bool,
    is_orthogonal: bool,
}

impl<'a, L: Layout> Group<'a, L> {
    /// The shifts of a step down to the left and to the right, each with the squares that it can
    /// end on.
    const DIAGONALS: [(i32, u128); 2] = [(L::SIDE as i32 / 2, !0), (L::SIDE as i32 / 2 + 1, !0)];
    /// The same for a step down and a step to the right, on all the squares of 8x8.
    const STRAIGHTS: [(i32, u128); 2] = [(8, !0), (1, !0x0101_0101_0101_0101)];

    /// The men of each group of `table`, in order. Some have two on one square.
    pub(super) fn all_men(table: &Table<L>) -> impl Iterator<Item = [L::Bits; 2]> {
        let [first, second] = table.index.places().map(|places| places.men.sets());
        let against = |own: &L::Bits| {
            let own = *own;
            second.iter().map(move |enemy| [own, *enemy])
        };
        first.iter().flat_map(against)
    }

    /// The group of `table` that has `men`, on a board whose dark squares are `board`.
    pub(super) fn new(
        game: &Draughts<L>,
        table: &'a Table<L>,
        men: [L::Bits; 2],
        board: L::Bits,
    ) -> Self {
        Self {
            places: table.index.places(),
            men,
            free: board & !(men[0] | men[1]),
            flying_kings: game.rules().has_flying_kings(),
            is_orthogonal: game.rules().is_orthogonal(),
        }
    }

    /// The number in its table of its first position.
    pub(super) fn start(&self) -> usize {
        let [first, second] = [0, 1].map(|side| self.places[side].men.rank(self.men[side]));
        let [rows, columns] = self.shape();
        (first * self.places[1].men.sets().len() + second) * rows * columns
    }

    /// The number of ways to place each side's kings.
    fn shape(&self) -> [usize; 2] {
        self.places.map(|places| places.kings.sets().len())
    }

    /// Calls `visit` with each position in order, or `None` where two pieces share a square.
    pub(super) fn each(&self, mut visit: impl FnMut(Option<Position<L::Bits>>)) {
        for side in Side::BOTH {
            for first in self.places[0].kings.sets() {
                for second in self.places[1].kings.sets() {
                    let kings = *first | *second;
                    let clash = (*first & *second | kings & !self.free).any();
                    let pieces = [self.men[0] | *first, self.men[1] | *second];
                    visit((!clash).then(|| Position::new(pieces, kings, side)));
                }
            }
        }
    }

    /// Adds each position from which a king's step leads to `index`, if no capture is due there.
    #[inline]
    pub(super) fn sources(&self, index: usize, sources: &mut Vec<u32>) {
        let [rows, columns] = self.shape().map(|ways| ways as u32);
        let half = index as u32 / (rows * columns);
        let within = index as u32 % (rows * columns);
        let (ranks, strides) = ([within / columns, within % columns], [columns, 1]);
        let kings = [0, 1].map(|side| self.places[side].kings.sets()[ranks[side] as usize]);
        let (mover, empty) = (1 - half as usize, self.free & !(kings[0] | kings[1]));
        let base = (1 - half) * rows * columns + within - ranks[mover] * strides[mover];
        for king in kings[mover].indices().map(L::Bits::only) {
            for origin in self.reach(king, empty).indices() {
                let before = kings[mover] ^ king | L::Bits::only(origin);
                let rank = self.places[mover].kings.rank(before) as u32;
                sources.push(base + rank * strides[mover]);
            }
        }
    }

    /// The squares that `king` can step to, which are those that it can have come from.
    #[inline]
    fn reach(&self, king: L::Bits, empty: L::Bits) -> L::Bits {
        match self.is_orthogonal {
            true => self.reach_along(Self::STRAIGHTS, king, empty),
            false => self.reach_along(Self::DIAGONALS, king, empty),
        }
    }

    #[inline(always)]
    fn reach_along(&self, lines: [(i32, u128); 2], king: L::Bits, empty: L::Bits) -> L::Bits {
        let mut reach = L::Bits::NONE;
        for (step, ends) in lines {
            let ends = L::Bits::narrow(ends);
            let spread =
                |set: L::Bits| (set.shifted(step) & ends | (set & ends).shifted(-step)) & empty;
            let mut front = spread(king);
            while front.any() {
                reach = reach | front;
                if !self.flying_kings {
                    break;
                }
                front = spread(front) & !reach;
            }
        }
        reach
    }
}
