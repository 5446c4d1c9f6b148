//! The features of an 8x8 Fission position that weights are learned for.
//!
//! A stone's pattern is the eight squares around it, read as a number in base 3. The board has
//! eight symmetries, and each stone is seen as if it stood in one eighth of it.

use super::weights::Tally;

/// The stones of one side, as a bit for each square, row by row.
pub(super) type Stones = u64;

pub(super) struct Clusters;

impl Clusters {
    pub(super) const SIDE: usize = 8;
    const STATES: usize = 3_usize.pow(8);
    /// One for each square of the upper left eighth of the board.
    pub(super) const COUNT: usize = 10;
    /// The numbers of stones that are told apart.
    const STONES: usize = 13;
    /// Where each group of weights starts.
    const FORCES: usize = Self::COUNT * Self::STATES;
    const TEMPO: usize = Self::FORCES + Self::STONES.pow(2);
    pub(super) const WEIGHTS: usize = Self::TEMPO + Self::STONES.pow(2);

    /// The rows and columns of a 3x3 block, clockwise from a corner, which are the places.
    const RING: [(usize, usize); 8] = [
        (0, 0),
        (0, 1),
        (0, 2),
        (1, 2),
        (2, 2),
        (2, 1),
        (2, 0),
        (1, 0),
    ];
    /// For each symmetry and each set of a block's nine squares, the number with a 1 in their places.
    const DIGITS: &'static [[u16; 512]; 8] = &Self::digits();

    const fn digits() -> [[u16; 512]; 8] {
        let (mut digits, mut step) = ([[0; 512]; 8], 0);
        while step < 8 * 512 * 8 {
            let (symmetry, block, place) = (step / 8 / 512, step / 8 % 512, step % 8);
            let (mut row, mut column) = Self::RING[place];
            if symmetry & 4 != 0 {
                (row, column) = (column, row);
            }
            row = if symmetry & 2 != 0 { 2 - row } else { row };
            column = if symmetry & 1 != 0 {
                2 - column
            } else {
                column
            };
            let bit = (block >> (3 * row + column) & 1) as u16;
            digits[symmetry][block] += bit * 3_u16.pow(place as u32);
            step += 1;
        }
        digits
    }

    /// The pattern of a square, and the symmetry that takes the upper left eighth to it: a bit each
    /// for swapping rows with columns, then flipping the rows, and flipping the columns.
    #[inline(always)]
    fn place(row: usize, column: usize) -> (usize, usize) {
        let inward = |line: usize| line.min(Self::SIDE - 1 - line);
        let (down, across) = (inward(row), inward(column));
        let (near, far) = (down.min(across), down.max(across));
        let flips = 2 * usize::from(down != row) + usize::from(across != column);
        (
            far * (far + 1) / 2 + near,
            4 * usize::from(down > across) + flips,
        )
    }

    /// The stones of `set` in the 3x3 block around a square.
    #[inline(always)]
    fn block(set: Stones, row: usize, column: usize) -> usize {
        let rows = (u128::from(set) << Self::SIDE >> (Self::SIDE * row)) as usize;
        let line = |number: usize| (rows >> (Self::SIDE * number) & 0xFF) << 1 >> column & 0b111;
        line(0) | line(1) << 3 | line(2) << 6
    }

    /// Counts the features of the side to move, which has `own`, and against them the other's.
    #[inline(always)]
    pub(super) fn count(own: Stones, enemy: Stones, tally: &mut impl Tally) {
        let number = |set: Stones| (set.count_ones() as usize).min(Self::STONES - 1);
        let forces = |ours, theirs| number(ours) * Self::STONES + number(theirs);
        tally.add(Self::TEMPO + forces(own, enemy), 1);
        for (ours, theirs, sign) in [(own, enemy, 1), (enemy, own, -1)] {
            tally.add(Self::FORCES + forces(ours, theirs), sign);
            for square in damson_draughts::Bits::indices(ours) {
                tally.add(Self::pattern(ours, theirs, square as usize), sign);
            }
        }
    }

    #[inline(always)]
    fn pattern(own: Stones, enemy: Stones, square: usize) -> usize {
        let (row, column) = (square / Self::SIDE, square % Self::SIDE);
        let (pattern, symmetry) = Self::place(row, column);
        let read = |set| usize::from(Self::DIGITS[symmetry][Self::block(set, row, column)]);
        pattern * Self::STATES + read(own) + 2 * read(enemy)
    }
}

#[cfg(test)]
mod tests {
    use super::Clusters;

    #[test]
    fn a_stone_off_the_diagonals_has_one_pattern_however_the_board_is_turned() {
        let (own, enemy) = (0x0000_0000_000C_0408_u64, 0x0000_0000_0002_0A00_u64);
        let maps: [fn(usize) -> usize; 4] = [
            |at| at ^ 7,
            |at| at ^ 56,
            |at| at % 8 * 8 + at / 8,
            |at| at % 8 * 8 + 7 - at / 8,
        ];
        for map in maps {
            let moved = |set: u64| (0..64).map(|at| (set >> at & 1) << map(at)).sum();
            let turned = Clusters::pattern(moved(own), moved(enemy), map(10));
            assert_eq!(turned, Clusters::pattern(own, enemy, 10));
        }
        assert_ne!(
            Clusters::pattern(own, enemy, 10),
            Clusters::pattern(own, 0, 10)
        );
    }
}
