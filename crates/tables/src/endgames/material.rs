//! The men and kings that one table covers.

use crate::subsets::choose;
use damson_core::Side;
use damson_draughts::{Bits, Position};
use std::fmt;

/// The squares that a piece can stand on, and those of them in one row.
#[derive(Clone, Copy)]
pub(super) struct Area {
    pub(super) squares: usize,
    pub(super) row: usize,
}

/// What one side has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Army {
    pub(super) pieces: usize,
    pub(super) kings: usize,
}

impl Army {
    #[inline]
    pub(super) fn of<B: Bits>(position: &Position<B>, side: Side) -> Self {
        let pieces = position.pieces(side);
        Self {
            pieces: pieces.count() as usize,
            kings: (pieces & position.kings()).count() as usize,
        }
    }

    pub(super) fn men(self) -> usize {
        self.pieces - self.kings
    }
}

/// Two armies, the greater first, whatever their colours. Neither is empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Material(pub(super) [Army; 2]);

impl Material {
    pub(super) const FEWEST_PIECES: usize = 2;
    /// More than any army has pieces.
    const RADIX: usize = 6;
    /// More than any [`Material::code`].
    pub(super) const CODES: usize = Self::RADIX.pow(4);

    #[inline]
    fn new(one: Army, other: Army) -> Self {
        Self([one.max(other), one.min(other)])
    }

    /// That of `position`, if it has at most `most` pieces and each side has one.
    #[inline]
    pub(super) fn of<B: Bits>(position: &Position<B>, most: usize) -> Option<Self> {
        let [first, second] = Side::BOTH.map(|side| position.pieces(side));
        let fits = (first | second).count() as usize <= most && first.any() && second.any();
        let army = |side| Army::of(position, side);
        fits.then(|| Self::new(army(Side::First), army(Side::Second)))
    }

    /// All that have at most `most` pieces, by [`Material::stage`].
    pub(super) fn up_to(most: usize) -> Vec<Self> {
        let of_size = |pieces| (0..=pieces).map(move |kings| Army { pieces, kings });
        let armies = || (1..most).flat_map(of_size);
        let pairs = armies().flat_map(|one| armies().map(move |other| Self([one, other])));
        let wanted = |pair: &Self| pair.0[0] >= pair.0[1] && pair.pieces() <= most;
        let mut all: Vec<Self> = pairs.filter(wanted).collect();
        all.sort_by_key(|material| material.stage());
        all
    }

    pub(super) fn pieces(self) -> usize {
        self.0[0].pieces + self.0[1].pieces
    }

    /// Every capture and crowning leads to an earlier stage.
    pub(super) fn stage(self) -> (usize, usize) {
        (self.pieces(), self.0[0].men() + self.0[1].men())
    }

    /// Whether one move can lead from it to `next`, by a crowning, a capture or both.
    pub(super) fn leads_to(self, next: Self) -> bool {
        let moves = |once: Army, now: Army| {
            now.pieces == once.pieces && (once.kings..=once.kings + 1).contains(&now.kings)
        };
        let loses = |once: Army, now: Army| now.kings <= once.kings && now.men() <= once.men();
        let by = |mover: usize| {
            let to = |it: usize| {
                moves(self.0[mover], next.0[it]) && loses(self.0[1 - mover], next.0[1 - it])
            };
            to(0) || to(1)
        };
        next != self && (by(0) || by(1))
    }

    /// The armies that can be to move. Like armies count as one, as the board can be turned.
    pub(super) fn turns(self) -> usize {
        if self.0[0] == self.0[1] { 1 } else { 2 }
    }

    /// Whether captures and crownings can lead from `armies` to it.
    pub(super) fn follows(self, [first, second]: [Army; 2]) -> bool {
        let within = |now: Army, once: Army| now.pieces <= once.pieces && now.men() <= once.men();
        let [one, other] = self.0;
        within(one, first) && within(other, second) || within(one, second) && within(other, first)
    }

    /// A small number that no other material has.
    #[inline]
    pub(super) fn code(self) -> usize {
        let code = |army: Army| army.pieces * Self::RADIX + army.kings;
        code(self.0[0]) * Self::RADIX * Self::RADIX + code(self.0[1])
    }

    /// The entries of its table on a board of this area, and the positions of one placing of its men.
    pub(super) fn entries(self, Area { squares, row }: Area) -> [u64; 2] {
        let men = self.0.map(|army| choose(squares - row, army.men()));
        let kings = self.0.map(|army| choose(squares, army.kings));
        let kings = kings[0] * kings[1];
        [
            self.turns() * men[0] * men[1] * kings,
            Side::BOTH.len() * kings,
        ]
        .map(|entries| entries as u64)
    }

    /// Its positions on a board of this area, for each side to move unless the armies are alike.
    pub(super) fn positions(self, Area { squares, row }: Area) -> u64 {
        let [one, other] = self.0;
        let with_men_at_home = |home: usize| {
            let abroad = one.men() - home;
            let ways = choose(row, home) * choose(squares - 2 * row, abroad);
            ways * choose(squares - row - abroad, other.men())
        };
        let men: usize = (0..=one.men()).map(with_men_at_home).sum();
        let free = squares - one.men() - other.men();
        let kings = choose(free, one.kings) * choose(free - one.kings, other.kings);
        (men * kings * self.turns()) as u64
    }
}

impl fmt::Display for Material {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters = |army: Army| "K".repeat(army.kings) + &"M".repeat(army.men());
        write!(formatter, "{}-{}", letters(self.0[0]), letters(self.0[1]))
    }
}
