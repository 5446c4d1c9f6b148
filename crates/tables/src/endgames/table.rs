//! The entries of one material, and where each position's is.

use super::entry::Entry;
use super::material::{Army, Material};
use crate::subsets::Subsets;
use crate::value::Value;
use damson_core::{Game, Side};
use damson_draughts::{Bits, Draughts, Layout, Position};
use std::sync::atomic::{AtomicU16, Ordering};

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

/// An entry for each way to place the four sets of pieces, even with two on one square: that
/// wastes a quarter of them, but makes finding one a few additions.
///
/// Entries are ordered by the greater army's men, the other's men, the army to move, the greater
/// army's kings and the other's kings. They are atomic so that threads can fill in one table.
pub(super) struct Table<L: Layout> {
    /// By army, and then by the side that has it.
    places: [[Places<L::Bits>; 2]; 2],
    entries: Box<[AtomicU16]>,
}

impl<L: Layout> Table<L> {
    /// A table of draws.
    pub(super) fn new(game: &Draughts<L>, material: Material) -> Self {
        let for_each_side = |army| Side::BOTH.map(|side| Places::new(game, army, side));
        let places = material.0.map(for_each_side);
        let ways =
            |[army, _]: &[Places<L::Bits>; 2]| army.men.sets().len() * army.kings.sets().len();
        let length = Side::BOTH.len() * ways(&places[0]) * ways(&places[1]);
        Self {
            places,
            entries: (0..length).map(|_| AtomicU16::new(0)).collect(),
        }
    }

    /// The places of each side's pieces when the first mover has the greater army.
    pub(super) fn places(&self) -> [&Places<L::Bits>; 2] {
        [&self.places[0][0], &self.places[1][1]]
    }

    pub(super) fn entries(&self) -> &[AtomicU16] {
        &self.entries
    }

    /// The entry of `position`, which must have this table's material.
    #[inline]
    pub(super) fn entry(&self, game: &Draughts<L>, position: &Position<L::Bits>) -> Entry {
        let is_turned = Army::of(position, Side::First) < Army::of(position, Side::Second);
        let sides = [is_turned, !is_turned].map(|is_second| Side::BOTH[usize::from(is_second)]);
        let places = [0, 1].map(|army| &self.places[army][sides[army].index()]);
        let men = sides.map(|side| position.pieces(side) & !position.kings());
        let kings = sides.map(|side| position.pieces(side) & position.kings());
        let digit = |index: usize, subsets: &Subsets<L::Bits>, set| {
            index * subsets.sets().len() + subsets.rank(set)
        };
        let group = digit(places[0].men.rank(men[0]), &places[1].men, men[1]);
        let half = 2 * group + usize::from(game.side_to_move(position) != sides[0]);
        let row = digit(half, &places[0].kings, kings[0]);
        let index = digit(row, &places[1].kings, kings[1]);
        Entry(self.entries[index].load(Ordering::Relaxed))
    }

    /// The length of each entry.
    pub(super) fn lengths(&self) -> impl Iterator<Item = Value> {
        let entries = self.entries.iter();
        entries.map(|entry| Entry(entry.load(Ordering::Relaxed)).length())
    }
}
