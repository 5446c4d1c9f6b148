//! The one move generator.
//!
//! Steps and single jumps are found for all pieces at once, by shifting bitboards. Only when a
//! capture may go on does the [`walker`] follow it, piece by piece.

mod best;
mod trail;
mod walker;

pub(crate) use trail::Route;

use crate::layout::Geometry;
use crate::moves::Mover;
use crate::rules::{Crowning, Ranking};
use crate::{Bits, Layout, Move, Position, Rules};
use best::Best;
use damson_core::Side;
use trail::Trail;
use walker::Walker;

/// The rules that decide what a move is, laid out for the generator.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Movement {
    compulsory: bool,
    men_capture_back: bool,
    men_take_kings: bool,
    flying_kings: bool,
    /// Whether kings on the board can make single jumps differ in rank, or forbid them.
    heeds_kings: bool,
    crowning: Crowning,
    ranking: Ranking,
}

impl Movement {
    pub(crate) fn new(rules: &Rules) -> Self {
        let ranking = Ranking::new(rules.priorities);
        Self {
            compulsory: rules.compulsory,
            men_capture_back: rules.men_capture_back,
            men_take_kings: rules.men_take_kings,
            flying_kings: rules.flying_kings,
            heeds_kings: ranking.heeds_kings() || !rules.men_take_kings,
            crowning: rules.crowning,
            ranking,
        }
    }
}

/// The first jumps of every capture.
struct Jumps<B> {
    /// The pieces that can jump a neighbour, in each of [`Generator::STEPS`].
    jumpers: [B; 4],
    /// All of those, and the flying kings that can capture.
    all: B,
    /// Whether the `jumpers` are not simply the legal captures, so that the walker must decide.
    tangled: bool,
}

/// The moves of one position. `UP` is whether the first mover is to move, which makes every shift
/// a constant.
#[derive(Clone, Copy)]
pub(crate) struct Generator<'a, L: Layout, const UP: bool> {
    movement: &'a Movement,
    own: L::Bits,
    enemy: L::Bits,
    kings: L::Bits,
    empty: L::Bits,
}

/// Runs `$call` on the [`Generator`] for the side to move in `$position`.
macro_rules! generate {
    ($layout:ty, $movement:expr, $position:expr, $($call:tt)*) => {
        match $position.side {
            Side::First => Generator::<$layout, true>::new($movement, $position).$($call)*,
            Side::Second => Generator::<$layout, false>::new($movement, $position).$($call)*,
        }
    };
}
pub(crate) use generate;

impl<'a, L: Layout, const UP: bool> Generator<'a, L, UP> {
    const SIDE: Side = if UP { Side::First } else { Side::Second };
    const FORWARD: i32 = if UP { -1 } else { 1 };
    /// The two steps forward, then the two back.
    const STEPS: [i32; 4] = [
        Self::FORWARD * L::SHORT,
        Self::FORWARD * L::LONG,
        -Self::FORWARD * L::SHORT,
        -Self::FORWARD * L::LONG,
    ];

    #[inline(always)]
    pub(crate) fn new(movement: &'a Movement, position: &Position<L::Bits>) -> Self {
        Self {
            movement,
            own: position.own,
            enemy: position.enemy,
            kings: position.kings,
            empty: L::Bits::narrow(L::ALL) ^ position.own ^ position.enemy,
        }
    }

    /// Replaces the contents of `moves` with the legal moves, once for each order of capture if
    /// `by_path`.
    #[inline(always)]
    pub(crate) fn list(&self, by_path: bool, moves: &mut Vec<Move<L::Bits>>) {
        moves.clear();
        let jumps = self.jumps();
        if jumps.all.any() {
            self.list_captures(&jumps, by_path, moves);
        }
        if moves.is_empty() || !self.movement.compulsory {
            self.list_steps(moves);
        }
    }

    /// Replaces the contents of `moves` with the legal captures.
    #[inline(always)]
    pub(crate) fn captures(&self, moves: &mut Vec<Move<L::Bits>>) {
        moves.clear();
        let jumps = self.jumps();
        if jumps.all.any() {
            self.list_captures(&jumps, false, moves);
        }
    }

    #[inline(always)]
    pub(crate) fn can_capture(&self) -> bool {
        self.jumps().all.any()
    }

    /// The length that [`Generator::list`] would give, mostly without making the moves.
    #[inline(always)]
    pub(crate) fn count(&self, scratch: &mut Vec<Move<L::Bits>>) -> u64 {
        let jumps = self.jumps();
        let captures = if jumps.tangled {
            scratch.clear();
            self.walk_best(jumps.all, false, scratch);
            scratch.len() as u32
        } else {
            jumps.jumpers.iter().map(|set| set.count()).sum()
        };
        // Whether a capture is due is hard to predict, so the steps are counted either way.
        let barred = jumps.all.any() & self.movement.compulsory;
        u64::from(captures + std::hint::select_unpredictable(barred, 0, self.count_steps()))
    }

    /// Every finished capture along each of its paths, before any priority is applied.
    pub(crate) fn routes(&self, from: L::Bits) -> Vec<Route<L::Bits>> {
        let mut recorder = trail::Recorder::default();
        self.walk(from & self.own, &mut recorder);
        recorder.routes
    }

    #[inline(always)]
    fn jumps(&self) -> Jumps<L::Bits> {
        let kings = self.own & self.kings;
        let can_jump = |step: i32| (self.empty.shifted(-step) & self.enemy).shifted(-step);
        let bases = Self::STEPS.map(can_jump);
        let jumps = self.men_jumps(self.own ^ kings, bases);
        if kings.any() || self.movement.heeds_kings && self.kings.any() {
            return self.with_kings(jumps, kings, bases);
        }
        jumps
    }

    /// The jumps of `men`, where `bases` are the squares that a jump in each direction can leave.
    #[inline(always)]
    fn men_jumps(&self, men: L::Bits, bases: [L::Bits; 4]) -> Jumps<L::Bits> {
        let none = L::Bits::NONE;
        if !self.movement.men_capture_back {
            return Self::short_jumps(men, [bases[0], bases[1], none, none], none);
        }
        let crowns_at_once = self.movement.crowning == Crowning::AtOnce;
        let far_row = if crowns_at_once {
            L::far_row(Self::SIDE)
        } else {
            none
        };
        Self::short_jumps(men, bases, far_row)
    }

    /// The jumps of `pieces` from `bases`. One that lands on `doubtful` squares may go on.
    #[inline(always)]
    fn short_jumps(pieces: L::Bits, bases: [L::Bits; 4], doubtful: L::Bits) -> Jumps<L::Bits> {
        let jumpers = bases.map(|base| base & pieces);
        let landings = [0, 1, 2, 3].map(|way| jumpers[way].shifted(2 * Self::STEPS[way]));
        Jumps {
            jumpers,
            all: union(jumpers),
            tangled: (union(landings) & (union(bases) | doubtful)).any(),
        }
    }

    #[inline(always)]
    fn with_kings(
        &self,
        men: Jumps<L::Bits>,
        kings: L::Bits,
        bases: [L::Bits; 4],
    ) -> Jumps<L::Bits> {
        let mut jumps = men;
        if !self.movement.men_take_kings {
            let prey = self.enemy & !self.kings;
            let allowed = |way: usize| jumps.jumpers[way] & prey.shifted(-Self::STEPS[way]);
            jumps.jumpers = [0, 1, 2, 3].map(allowed);
            jumps.all = union(jumps.jumpers);
        }
        let royal = if self.movement.flying_kings {
            self.flying_jumps(kings, bases)
        } else {
            Self::short_jumps(kings, bases, L::Bits::NONE)
        };
        let all = jumps.all | royal.all;
        Jumps {
            jumpers: [0, 1, 2, 3].map(|way| jumps.jumpers[way] | royal.jumpers[way]),
            all,
            tangled: jumps.tangled | royal.tangled | (self.movement.heeds_kings & all.any()),
        }
    }

    #[inline(always)]
    fn flying_jumps(&self, kings: L::Bits, bases: [L::Bits; 4]) -> Jumps<L::Bits> {
        let reached = |way: usize| self.flood(kings, Self::STEPS[way]) & bases[way];
        let tangled = union([reached(0), reached(1), reached(2), reached(3)]).any();
        Jumps {
            jumpers: [L::Bits::NONE; 4],
            all: if tangled { kings } else { L::Bits::NONE },
            tangled,
        }
    }

    /// `pieces` and every square that they can slide to by `step`, doubling the reach each round.
    #[inline(always)]
    fn flood(&self, mut pieces: L::Bits, step: i32) -> L::Bits {
        let mut open = self.empty;
        for round in 0..=(L::SIDE - 1).ilog2() {
            pieces = pieces | open & pieces.shifted(step << round);
            open = open & open.shifted(step << round);
        }
        pieces
    }

    #[inline(always)]
    fn count_steps(&self) -> u32 {
        let kings = self.own & self.kings;
        let stepping =
            |pieces: L::Bits, way: usize| (pieces.shifted(Self::STEPS[way]) & self.empty).count();
        let flying = |way: usize| (self.flood(kings, Self::STEPS[way]) ^ kings).count();
        let forward = |pieces| stepping(pieces, 0) + stepping(pieces, 1);
        if !kings.any() {
            forward(self.own)
        } else if self.movement.flying_kings {
            forward(self.own ^ kings) + flying(0) + flying(1) + flying(2) + flying(3)
        } else {
            forward(self.own) + stepping(kings, 2) + stepping(kings, 3)
        }
    }

    #[inline(always)]
    fn list_steps(&self, moves: &mut Vec<Move<L::Bits>>) {
        let kings = self.own & self.kings;
        for step in [Self::STEPS[0], Self::STEPS[1]] {
            for from in (self.empty.shifted(-step) & (self.own ^ kings)).indices() {
                let to = from.wrapping_add_signed(step);
                moves.push(Move::new(from, to, Self::man_on(to), L::Bits::NONE));
            }
        }
        for from in kings.indices() {
            for to in self.king_targets(from).indices() {
                moves.push(Move::new(from, to, Mover::King, L::Bits::NONE));
            }
        }
    }

    #[inline(always)]
    fn king_targets(&self, from: u32) -> L::Bits {
        if self.movement.flying_kings {
            let ray = |way: usize| L::ray(from, Self::STEPS[way], self.empty);
            union([ray(0), ray(1), ray(2), ray(3)])
        } else {
            union(Self::STEPS.map(|step| L::Bits::only(from).shifted(step))) & self.empty
        }
    }

    #[inline(always)]
    fn list_captures(&self, jumps: &Jumps<L::Bits>, by_path: bool, moves: &mut Vec<Move<L::Bits>>) {
        if jumps.tangled {
            return self.walk_best(jumps.all, by_path, moves);
        }
        for (jumpers, step) in jumps.jumpers.into_iter().zip(Self::STEPS) {
            for from in jumpers.indices() {
                let (piece, to) = (L::Bits::only(from), from.wrapping_add_signed(2 * step));
                let is_king = (piece & self.kings).any();
                let mover = if is_king {
                    Mover::King
                } else {
                    Self::man_on(to)
                };
                moves.push(Move::new(from, to, mover, piece.shifted(step)));
            }
        }
    }

    /// Adds the legal captures of `pieces` to `moves`, which must be empty.
    #[inline(never)]
    fn walk_best(self, pieces: L::Bits, by_path: bool, moves: &mut Vec<Move<L::Bits>>) {
        let mut best = Best::new(&self.movement.ranking, moves);
        self.walk(pieces, &mut best);
        if !by_path {
            best.merge_paths();
        }
    }

    #[inline(always)]
    fn walk(&self, pieces: L::Bits, trail: &mut impl Trail<L::Bits>) {
        for from in pieces.indices() {
            Walker::new(self, from, trail).start();
        }
    }

    /// What a man is when its move ends on `to`.
    #[inline(always)]
    fn man_on(to: u32) -> Mover {
        let crowned = (L::Bits::only(to) & L::far_row(Self::SIDE)).any();
        if crowned { Mover::Crowned } else { Mover::Man }
    }
}

#[inline(always)]
fn union<B: Bits>(sets: [B; 4]) -> B {
    sets[0] | sets[1] | sets[2] | sets[3]
}
