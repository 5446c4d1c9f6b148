//! Directions and short distances.

/// A displacement on the board: rows count downward and columns rightward.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Offset {
    /// Rows down, or up if negative.
    pub rows: i8,
    /// Columns to the right, or to the left if negative.
    pub columns: i8,
}

impl Offset {
    /// No displacement.
    pub const HERE: Self = Self::new(0, 0);
    /// The eight neighbours, which are also the eight directions of a slide.
    pub const AROUND: [Self; 8] = [
        Self::new(-1, -1),
        Self::new(-1, 0),
        Self::new(-1, 1),
        Self::new(0, -1),
        Self::new(0, 1),
        Self::new(1, -1),
        Self::new(1, 0),
        Self::new(1, 1),
    ];

    /// A square and its eight neighbours: the explosion of a regular stone.
    pub const BLOCK: [Self; 9] = {
        let [a, b, c, d, e, f, g, h] = Self::AROUND;
        [a, b, c, d, Self::HERE, e, f, g, h]
    };

    /// `rows` down and `columns` to the right.
    pub const fn new(rows: i8, columns: i8) -> Self {
        Self { rows, columns }
    }

    /// How many steps a chess king would need.
    pub(crate) fn reach(self) -> usize {
        u8::max(self.rows.unsigned_abs(), self.columns.unsigned_abs()).into()
    }
}
