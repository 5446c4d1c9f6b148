//! The features of a draughts position that weights are learned for.
//!
//! A pattern is the eight dark squares of a 4x4 window, read as a number in base 3. Windows stand
//! two squares apart, so they overlap. Each side's features are found with the board turned so that
//! it moves up, which lets both share their weights.

use super::weights::Tally;
use damson_draughts::{Bits, Layout};
use std::marker::PhantomData;

/// The pieces as one side sees them.
#[derive(Clone, Copy)]
pub(super) struct View<B> {
    pub(super) own: B,
    pub(super) enemy: B,
    pub(super) kings: B,
}

pub(super) struct Patterns<L>(PhantomData<L>);

impl<L: Layout> Patterns<L> {
    const STATES: usize = 3_usize.pow(8);
    /// The windows in a row of them.
    const ACROSS: usize = L::SIDE / 2 - 1;
    const WINDOWS: usize = Self::ACROSS * Self::ACROSS;
    /// The windows whose men a side counts. The other side counts the rest.
    const FAR_WINDOWS: usize = Self::WINDOWS.div_ceil(2);
    /// The patterns of men, and then those of a side's kings among all enemy pieces.
    pub(super) const COUNT: usize = Self::FAR_WINDOWS + Self::WINDOWS;

    /// The numbers of men and of kings that are told apart.
    const MEN: usize = L::SIDE * (L::SIDE - 2) / 4 + 1;
    const KINGS: usize = 5;
    /// The leads in men that are told apart: from four down to four up.
    const LEADS: usize = 9;
    /// Where each group of weights starts.
    const FORCES: usize = Self::COUNT * Self::STATES;
    const LEAD: usize = Self::FORCES + (Self::MEN * Self::KINGS).pow(2);
    const WINGS: usize = Self::LEAD + Self::LEADS * Self::KINGS.pow(2);
    const TEMPO: usize = Self::WINGS + Self::MEN.pow(2);
    pub(super) const WEIGHTS: usize = Self::TEMPO + 4 * Self::MEN;

    /// The bits from one row to the next but one.
    const TWO_ROWS: u32 = L::SIDE as u32 + 1;
    const ONE_ROW: u32 = L::SIDE as u32 / 2;
    const LAST_BIT: u32 = Self::TWO_ROWS * Self::ONE_ROW - 2;
    /// The upper two rows of the first window.
    const HALF_WINDOW: u32 = 0b11 | 0b11 << Self::ONE_ROW;
    const LEFT_WING: u128 = Self::every_two_rows(Self::columns(L::SIDE / 2));
    /// Every second row. The parity of the pieces on them says who has the opposition.
    const SYSTEM: u128 = Self::every_two_rows((1 << Self::ONE_ROW) - 1);
    /// For the squares of a folded window, the number with a 1 in each of their places.
    const DIGITS: &'static [u16; 1024] = &Self::digits();

    /// The dark squares of the top two rows that are in the first `count` columns.
    const fn columns(count: usize) -> u128 {
        ((1 << (count / 2)) - 1) | ((1 << count.div_ceil(2)) - 1) << Self::ONE_ROW
    }

    const fn every_two_rows(top: u128) -> u128 {
        let (mut squares, mut pair) = (0, 0);
        while pair < Self::ONE_ROW {
            squares |= top << (pair * Self::TWO_ROWS);
            pair += 1;
        }
        squares
    }

    /// The places run along each row of a window, from the top.
    const fn digits() -> [u16; 1024] {
        let row = Self::ONE_ROW;
        let bits = [0, 1, row, row + 1, 2, 3, row + 2, row + 3];
        let (mut digits, mut step) = ([0; 1024], 0);
        while step < digits.len() * bits.len() {
            let (folded, place) = (step / bits.len(), step % bits.len());
            digits[folded] += (folded >> bits[place] & 1) as u16 * 3_u16.pow(place as u32);
            step += 1;
        }
        digits
    }

    /// `view` as the other side sees it.
    #[inline(always)]
    pub(super) fn turned(view: View<L::Bits>) -> View<L::Bits> {
        let turn = |set: L::Bits| {
            let wide: u128 = set.into();
            L::Bits::narrow(wide.reverse_bits() >> (u128::BITS - 1 - Self::LAST_BIT))
        };
        View {
            own: turn(view.enemy),
            enemy: turn(view.own),
            kings: turn(view.kings),
        }
    }

    /// The squares of `set` in the window `number`, as digits.
    #[inline(always)]
    fn read(set: L::Bits, number: usize) -> usize {
        let corner =
            (number / Self::ACROSS) as u32 * Self::TWO_ROWS + (number % Self::ACROSS) as u32;
        let window = (set >> corner).into() as u32;
        // The lower two rows fit into the gaps of the upper two.
        let lower = window >> (Self::TWO_ROWS - 2) & Self::HALF_WINDOW << 2;
        Self::DIGITS[(window & Self::HALF_WINDOW | lower) as usize].into()
    }

    /// Counts the features of the side whose `view` it is, with `sign`.
    #[inline(always)]
    pub(super) fn count(view: View<L::Bits>, sign: i32, tally: &mut impl Tally) {
        let (men, enemy_men) = (view.own & !view.kings, view.enemy & !view.kings);
        for window in 0..Self::FAR_WINDOWS {
            let state = Self::read(men, window) + 2 * Self::read(enemy_men, window);
            tally.add(window * Self::STATES + state, sign);
        }
        if (view.own & view.kings).any() {
            Self::count_kings(view, sign, tally);
        }
        Self::count_material(view, sign, tally);
    }

    #[inline(always)]
    fn count_kings(view: View<L::Bits>, sign: i32, tally: &mut impl Tally) {
        for window in 0..Self::WINDOWS {
            let kings = Self::read(view.own & view.kings, window);
            if kings != 0 {
                let state = kings + 2 * Self::read(view.enemy, window);
                tally.add((Self::FAR_WINDOWS + window) * Self::STATES + state, sign);
            }
        }
    }

    #[inline(always)]
    fn count_material(view: View<L::Bits>, sign: i32, tally: &mut impl Tally) {
        let men = |set: L::Bits| ((set & !view.kings).count() as usize).min(Self::MEN - 1);
        let kings = |set: L::Bits| ((set & view.kings).count() as usize).min(Self::KINGS - 1);
        let (own, enemy) = (men(view.own), men(view.enemy));
        let royal = kings(view.own) * Self::KINGS + kings(view.enemy);
        let lead = (own + Self::LEADS / 2)
            .saturating_sub(enemy)
            .min(Self::LEADS - 1);
        let left = men(view.own & L::Bits::narrow(Self::LEFT_WING));
        tally.add(
            Self::FORCES + (royal * Self::MEN + own) * Self::MEN + enemy,
            sign,
        );
        tally.add(Self::LEAD + royal * Self::LEADS + lead, sign);
        tally.add(Self::WINGS + own * Self::MEN + left, sign);
    }

    /// Counts what it is worth to have the move in `view`.
    #[inline(always)]
    pub(super) fn count_tempo(view: View<L::Bits>, tally: &mut impl Tally) {
        let pieces = (view.own.count() as usize).min(Self::MEN - 1);
        let is_even = view.own.count() == view.enemy.count();
        let parity = ((view.own | view.enemy) & L::Bits::narrow(Self::SYSTEM)).count() % 2;
        tally.add(
            Self::TEMPO + 4 * pieces + 2 * usize::from(is_even) + parity as usize,
            1,
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use damson_core::{Game, Square};
    use damson_draughts::{Board8, Board10, Board12, Draughts, Rules};

    /// Holds the shifts and masks against rows and columns.
    fn check<L: Layout>() {
        let game = Draughts::<L>::new(Rules::ALL[0]);
        let size = game.profile().size;
        let bit = |square| game.index(square).map(L::Bits::only);
        for (square, own) in size.squares().filter_map(|at| Some((at, bit(at)?))) {
            let (enemy, kings) = (L::Bits::NONE, L::Bits::NONE);
            let turned = Patterns::<L>::turned(View { own, enemy, kings });
            assert_eq!(Some(turned.enemy), bit(size.turned(square)));
            let is_left = (own & L::Bits::narrow(Patterns::<L>::LEFT_WING)).any();
            assert_eq!(is_left, square.column < L::SIDE / 2);
            for window in 0..Patterns::<L>::WINDOWS {
                let digit = digit(square, window, Patterns::<L>::ACROSS);
                assert_eq!(Patterns::<L>::read(own, window), digit);
            }
        }
    }

    fn digit(square: Square, window: usize, across: usize) -> usize {
        let row = square.row.wrapping_sub(window / across * 2);
        let column = square.column.wrapping_sub(window % across * 2);
        match row.max(column) {
            0..4 => 3_usize.pow((2 * row + column / 2) as u32),
            _ => 0,
        }
    }

    #[test]
    fn windows_wings_and_turning_match_the_board() {
        check::<Board8>();
        check::<Board10>();
        check::<Board12>();
    }
}
