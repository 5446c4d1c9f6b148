//! The paths of a move, and what happens along them.

use crate::generator::{Generator, Route, generate};
use crate::layout::Geometry;
use crate::moves::Mover;
use crate::rules::Crowning;
use crate::{Bits, Draughts, Layout, Move, Position};
use damson_core::{Hop, Path, Piece, Side, Square};
use std::cmp::Reverse;

impl<L: Layout> Draughts<L> {
    /// Every finished capture by `pieces`, along each of its paths, whatever its priority.
    pub(crate) fn routes(
        &self,
        position: &Position<L::Bits>,
        pieces: L::Bits,
    ) -> Vec<Route<L::Bits>> {
        generate!(L, &self.movement, position, routes(pieces))
    }

    pub(crate) fn path_of(&self, route: &Route<L::Bits>) -> Path {
        let landings = route.hops.iter().map(|(_, landing)| *landing);
        let indices = std::iter::once(route.capture.from()).chain(landings);
        Path::new(indices.map(|index| self.square(index)).collect()).expect("a route has a hop")
    }

    pub(super) fn paths_of(
        &self,
        position: &Position<L::Bits>,
        chosen: Move<L::Bits>,
    ) -> Vec<Path> {
        if chosen.taken.count() <= 1 {
            let (from, to) = (self.square(chosen.from()), self.square(chosen.to()));
            return vec![Path::between(from, to)];
        }
        let mut routes = self.routes(position, L::Bits::only(chosen.from()));
        routes.retain(|route| route.capture == chosen);
        // PDN wants a flying king to land just behind its victim unless it turns, and Italian
        // players take the king first.
        routes.sort_by_key(|route| {
            let gaps = route.hops.iter().map(|(victim, at)| victim.abs_diff(*at));
            (Reverse(route.haul.kings), gaps.sum::<u32>())
        });
        routes.iter().map(|route| self.path_of(route)).collect()
    }

    pub(super) fn hops_along(
        &self,
        position: &Position<L::Bits>,
        chosen: Move<L::Bits>,
        path: &Path,
    ) -> Vec<Hop> {
        let (side, last) = (position.side, path.squares().len() - 2);
        let mut is_king = chosen.mover == Mover::King;
        let hop = |(number, ends): (usize, &[Square])| {
            let may_crown = number == last || self.rules.crowning == Crowning::AtOnce;
            let landing = L::Bits::only(L::index(ends[1], self.rules.mirrored));
            is_king |= may_crown && (landing & L::far_row(side)).any();
            let kind = if is_king {
                Position::<L::Bits>::KING
            } else {
                Position::<L::Bits>::MAN
            };
            let jumped = between(ends[0], ends[1]).filter_map(|square| {
                let piece = position.piece(self.index(square)?)?;
                (piece.side != side).then_some((square, piece))
            });
            Hop::new(ends[0], ends[1], Piece { side, kind }, jumped.collect())
        };
        path.squares().windows(2).enumerate().map(hop).collect()
    }
}

/// The squares strictly between `from` and `to`, which must share a diagonal.
pub(crate) fn between(from: Square, to: Square) -> impl Iterator<Item = Square> {
    let towards = |from: usize, to, steps| {
        if to > from {
            from + steps
        } else {
            from - steps
        }
    };
    (1..from.row.abs_diff(to.row)).map(move |steps| {
        let row = towards(from.row, to.row, steps);
        Square::new(row, towards(from.column, to.column, steps))
    })
}
