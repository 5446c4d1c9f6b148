//! The paths of a move, and what happens along them.

use crate::generator::{Route, generate};
use crate::layout::between;
use crate::moves::Mover;
use crate::rules::Crowning;
use crate::{Bits, Draughts, Layout, Move, Position};
use damson_core::{Hop, Path, Piece, Square};
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// Which of a move's paths to find.
#[derive(Clone, Copy)]
pub(super) enum Wanted {
    First,
    All,
}

/// The routes of some captures of several pieces.
type Chains<B> = BTreeMap<Move<B>, Vec<Route<B>>>;

impl Wanted {
    fn keep<B: Bits>(self, route: &Route<B>, kept: &mut Vec<Route<B>>) {
        match (self, kept.first_mut()) {
            (Self::All, _) | (Self::First, None) => kept.push(route.clone()),
            (_, Some(first)) if awkwardness(route) < awkwardness(first) => *first = route.clone(),
            _ => {}
        }
    }
}

impl<L: Layout> Draughts<L> {
    /// Every finished capture by `pieces`, along each of its paths, whatever its priority.
    pub(crate) fn routes(
        &self,
        position: &Position<L::Bits>,
        pieces: L::Bits,
    ) -> Vec<Route<L::Bits>> {
        let mut routes = Vec::new();
        let keep = &mut |route: &Route<L::Bits>| routes.push(route.clone());
        let prey = position.enemy;
        generate!(L, &self.movement, position, each_route(pieces, prey, keep));
        routes
    }

    pub(crate) fn path_of(&self, route: &Route<L::Bits>) -> Path {
        let landings = route.hops.iter().map(|(_, landing)| *landing);
        let indices = std::iter::once(route.capture.from()).chain(landings);
        Path::new(indices.map(|index| self.square(index)).collect()).expect("a route has a hop")
    }

    /// The paths of each of `moves`, the one to write first, from one walk of the captures.
    pub(super) fn paths_of(
        &self,
        position: &Position<L::Bits>,
        moves: &[Move<L::Bits>],
        wanted: Wanted,
    ) -> Vec<Vec<Path>> {
        let chains = self.chains(position, moves, wanted);
        let square = |index| self.square(index);
        let paths = |chosen: &Move<L::Bits>| match chains.get(chosen) {
            Some(routes) => routes.iter().map(|route| self.path_of(route)).collect(),
            None => vec![Path::between(square(chosen.from()), square(chosen.to()))],
        };
        moves.iter().map(paths).collect()
    }

    fn chains(
        &self,
        position: &Position<L::Bits>,
        moves: &[Move<L::Bits>],
        wanted: Wanted,
    ) -> Chains<L::Bits> {
        let (mut chains, [mut pieces, mut prey]) = (Chains::new(), [L::Bits::NONE; 2]);
        for chosen in moves.iter().filter(|chosen| chosen.taken.count() > 1) {
            chains.insert(*chosen, Vec::new());
            (pieces, prey) = (pieces | L::Bits::only(chosen.from()), prey | chosen.taken);
        }
        if pieces.any() {
            self.fill(&mut chains, position, [pieces, prey], wanted);
        }
        chains
    }

    fn fill(
        &self,
        chains: &mut Chains<L::Bits>,
        position: &Position<L::Bits>,
        [pieces, prey]: [L::Bits; 2],
        wanted: Wanted,
    ) {
        let keep = &mut |route: &Route<L::Bits>| {
            if let Some(kept) = chains.get_mut(&route.capture) {
                wanted.keep(route, kept);
            }
        };
        generate!(L, &self.movement, position, each_route(pieces, prey, keep));
        for routes in chains.values_mut() {
            routes.sort_by_cached_key(awkwardness);
        }
    }

    pub(super) fn hops_along(
        &self,
        position: &Position<L::Bits>,
        chosen: Move<L::Bits>,
        path: &Path,
    ) -> Vec<Hop> {
        let (side, last) = (position.side, path.squares().len() - 2);
        let (mut is_king, mut left) = (chosen.mover == Mover::King, *position);
        let hop = |(number, ends): (usize, &[Square])| {
            let may_crown = number == last || self.rules.crowning == Crowning::AtOnce;
            let crowns = !is_king && may_crown && Self::is_far(ends[1], side);
            is_king |= crowns;
            let kind = Position::<L::Bits>::kind(is_king);
            let jumped = self.take_between(&mut left, ends[0], ends[1]);
            let hop = Hop::new(ends[0], ends[1], Piece { side, kind }, jumped);
            Hop { crowns, ..hop }
        };
        path.squares().windows(2).enumerate().map(hop).collect()
    }

    /// Takes the enemies between two squares out of `position`, as a Turkish king may pass again.
    fn take_between(
        &self,
        position: &mut Position<L::Bits>,
        from: Square,
        to: Square,
    ) -> Vec<(Square, Piece)> {
        let side = position.side;
        let enemy = |square| {
            let index = self.index(square)?;
            let piece = position.piece(index).filter(|it| it.side != side)?;
            position.enemy = position.enemy ^ L::Bits::only(index);
            Some((square, piece))
        };
        between(from, to).filter_map(enemy).collect()
    }
}

/// Least for the path to write. Italian players take the king first, and PDN wants a flying king to
/// land just behind its victim unless it turns.
fn awkwardness<B>(route: &Route<B>) -> (Reverse<u64>, u32) {
    let gaps = route.hops.iter().map(|(victim, at)| victim.abs_diff(*at));
    (Reverse(route.haul.kings), gaps.sum::<u32>())
}
