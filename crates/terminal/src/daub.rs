//! A position's arrows and rings, as far as a board of characters can show them.

use damson_core::Square;
use damson_play::{Ink, Shape, View};
use std::collections::HashMap;

/// What a drawing puts on one square: a colour, and a sign for when no piece hides it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Daub {
    pub(crate) ink: Ink,
    pub(crate) sign: char,
}

impl Daub {
    pub(crate) const RING: char = '○';
    /// By the way that they point, in rows and then in columns.
    const ARROWS: [[char; 3]; 3] = [['↖', '↑', '↗'], ['←', Self::RING, '→'], ['↙', '↓', '↘']];

    /// Those of the position that `view` shows. A ring covers an arrow.
    pub(crate) fn all(view: &View) -> HashMap<Square, Self> {
        let commentary = view.tree[view.shown.node()].commentary();
        let shapes = commentary.drawing(view.profile()).shapes();
        let daubs = |shape: Shape| {
            let daub = Self::of(shape, view.is_flipped);
            squares(shape.ends).into_iter().map(move |it| (it, daub))
        };
        shapes.into_iter().rev().flat_map(daubs).collect()
    }

    fn of(Shape { ink, ends }: Shape, is_flipped: bool) -> Self {
        let [from, to] = if is_flipped { [ends[1], ends[0]] } else { ends };
        let [row, column] = from.heading(to).map(|way| (way + 1) as usize);
        let sign = Self::ARROWS[row][column];
        Self { ink, sign }
    }
}

/// Both ends, and the squares between them if they are in a line.
fn squares([from, to]: [Square; 2]) -> Vec<Square> {
    let (rows, columns) = (from.row.abs_diff(to.row), from.column.abs_diff(to.column));
    if rows != columns && rows * columns != 0 {
        return vec![from, to];
    }
    let [down, right] = from.heading(to).map(isize::from);
    let next = |it: &Square| {
        let row = it.row.wrapping_add_signed(down);
        (*it != to).then_some(Square::new(row, it.column.wrapping_add_signed(right)))
    };
    std::iter::successors(Some(from), next).collect()
}
