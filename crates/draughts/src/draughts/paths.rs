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

    /// The paths of each of `moves`, from one walk of the captures.
    pub(super) fn paths_of(
        &self,
        position: &Position<L::Bits>,
        moves: &[Move<L::Bits>],
    ) -> Vec<Vec<Path>> {
        let is_chain = |chosen: &&Move<L::Bits>| chosen.taken.count() > 1;
        let starts = moves
            .iter()
            .filter(is_chain)
            .map(|chosen| L::Bits::only(chosen.from()));
        let mut routes = self.routes(position, starts.fold(L::Bits::NONE, |all, one| all | one));
        routes.sort_by_key(|route| (route.capture, awkwardness(route)));
        let paths = |chosen: &Move<L::Bits>| {
            if !is_chain(&chosen) {
                let (from, to) = (self.square(chosen.from()), self.square(chosen.to()));
                return vec![Path::between(from, to)];
            }
            let from_first = &routes[routes.partition_point(|route| route.capture < *chosen)..];
            let own = from_first
                .iter()
                .take_while(|route| route.capture == *chosen);
            own.map(|route| self.path_of(route)).collect()
        };
        moves.iter().map(paths).collect()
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

/// Least for the path to write. Italian players take the king first, and PDN wants a flying king to
/// land just behind its victim unless it turns.
fn awkwardness<B>(route: &Route<B>) -> impl Ord + use<B> {
    let gaps = route.hops.iter().map(|(victim, at)| victim.abs_diff(*at));
    (Reverse(route.haul.kings), gaps.sum::<u32>())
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
