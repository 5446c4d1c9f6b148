//! Numbers the positions of one material.

use super::material::{Army, Material};
use crate::subsets::Subsets;
use damson_core::{Game, Side};
use damson_draughts::{Bits, Draughts, Layout, Position};

/// The places of one army's men and of its kings, numbered from its own end of the board.
pub(super) struct Places<B> {
    pub(super) men: Subsets<B>,
    pub(super) kings: Subsets<B>,
}

impl<B: Bits> Places<B> {
    fn new<L: Layout>(game: &Draughts<L>, army: Army, side: Side) -> Self {
        let squares = game.profile().size.squares();
        let mut bits: Vec<u32> = squares.filter_map(|square| game.index(square)).collect();
        bits.sort_unstable();
        if side == Side::Second {
            bits.reverse();
        }
        let crowning_row = L::SIDE / 2;
        Self {
            men: Subsets::new(&bits[crowning_row..], army.men()),
            kings: Subsets::new(&bits, army.kings),
        }
    }
}

/// A number for each way to place the four sets of pieces, even with two on one square: that
/// wastes a quarter of them, but makes finding one a few additions.
///
/// They are ordered by the army to move, the greater army's men, the other's men, the greater
/// army's kings and the other's kings. Of two like armies, the one to move counts as the greater.
pub(super) struct Index<L: Layout> {
    /// By army, and then by the side that has it.
    places: [[Places<L::Bits>; 2]; 2],
    turns: usize,
}

impl<L: Layout> Index<L> {
    pub(super) fn new(game: &Draughts<L>, material: Material) -> Self {
        let for_each_side = |army| Side::BOTH.map(|side| Places::new(game, army, side));
        Self {
            places: material.0.map(for_each_side),
            turns: material.turns(),
        }
    }

    /// The places of each side's pieces when the first mover has the greater army.
    pub(super) fn places(&self) -> [&Places<L::Bits>; 2] {
        [&self.places[0][0], &self.places[1][1]]
    }

    /// How many numbers there are for each army to move.
    pub(super) fn placings(&self) -> usize {
        let ways = |army: &Places<L::Bits>| army.men.sets().len() * army.kings.sets().len();
        self.places().map(ways).iter().product()
    }

    pub(super) fn len(&self) -> usize {
        self.turns * self.placings()
    }

    /// The number of `position`, which must have this material.
    #[inline]
    pub(super) fn number(&self, game: &Draughts<L>, position: &Position<L::Bits>) -> usize {
        let mover = game.side_to_move(position);
        let is_lesser = Army::of(position, mover) < Army::of(position, mover.opponent());
        let greater = if is_lesser { mover.opponent() } else { mover };
        let sides = [greater, greater.opponent()];
        let places = [0, 1].map(|army| &self.places[army][sides[army].index()]);
        let men = sides.map(|side| position.pieces(side) & !position.kings());
        let kings = sides.map(|side| position.pieces(side) & position.kings());
        let digit = |number: usize, subsets: &Subsets<L::Bits>, set| {
            number * subsets.sets().len() + subsets.rank(set)
        };
        let first_men = digit(is_lesser.into(), &places[0].men, men[0]);
        let group = digit(first_men, &places[1].men, men[1]);
        let row = digit(group, &places[0].kings, kings[0]);
        digit(row, &places[1].kings, kings[1])
    }

    /// A position that has `number`, unless that puts two pieces on one square.
    #[inline]
    pub(super) fn position(&self, mut number: usize) -> Option<Position<L::Bits>> {
        let mut digit = |subsets: &Subsets<L::Bits>| {
            let set = subsets.sets()[number % subsets.sets().len()];
            number /= subsets.sets().len();
            set
        };
        let [greater, lesser] = self.places();
        let kings = [digit(&lesser.kings), digit(&greater.kings)];
        let men = [digit(&lesser.men), digit(&greater.men)];
        let (pieces, crowned) = ([men[1] | kings[1], men[0] | kings[0]], kings[0] | kings[1]);
        let clash = pieces[0] & pieces[1] | (men[0] | men[1]) & crowned;
        (!clash.any()).then(|| Position::new(pieces, crowned, Side::BOTH[number]))
    }
}
