//! Finds the first jump of every capture, for all pieces at once.

use super::{Generator, union};
use crate::layout::Geometry;
use crate::rules::Crowning;
use crate::{Bits, Layout};

/// The first jumps of one position.
pub(super) struct Jumps<B> {
    /// The pieces that can jump a neighbour, in each of [`Generator::STEPS`].
    pub(super) jumpers: [B; 4],
    /// All of those, and every flying king if one of them can capture.
    pub(super) all: B,
    /// Whether the `jumpers` are not simply the legal captures, so that the walker must decide.
    pub(super) tangled: bool,
}

impl<L: Layout, const UP: bool> Generator<'_, L, UP> {
    #[inline(always)]
    pub(crate) fn can_capture(&self) -> bool {
        self.jumps().all.any()
    }

    #[inline(always)]
    pub(super) fn jumps(&self) -> Jumps<L::Bits> {
        let jumps = if self.movement.men_capture_back {
            self.men_jumps::<true>()
        } else {
            self.men_jumps::<false>()
        };
        if self.kings_matter() {
            self.with_kings(jumps)
        } else {
            jumps
        }
    }

    /// Whether the moves may differ from those of a board with men only.
    #[inline(always)]
    pub(super) fn kings_matter(&self) -> bool {
        self.kings.any() && ((self.own & self.kings).any() || self.movement.heeds_kings)
    }

    /// For each direction, the squares from which a neighbour can be jumped onto `open` squares.
    #[inline(always)]
    pub(super) fn bases(&self, open: L::Bits) -> [L::Bits; 4] {
        each!(way => (open.shifted(-Self::STEPS[way]) & self.enemy).shifted(-Self::STEPS[way]))
    }

    /// The bases that men can use, where `BACK` is whether they capture backward.
    #[inline(always)]
    pub(super) fn men_bases<const BACK: bool>(&self) -> [L::Bits; 4] {
        let bases = self.bases(self.empty);
        if BACK {
            bases
        } else {
            [bases[0], bases[1], L::Bits::NONE, L::Bits::NONE]
        }
    }

    /// The squares on which the far row changes how a capturing man goes on.
    #[inline(always)]
    pub(super) fn turning_row<const BACK: bool>(&self) -> L::Bits {
        let changes = match BACK {
            true => self.movement.crowning != Crowning::OnlyAtEnd,
            false => self.movement.crowning == Crowning::AtOnce,
        };
        if changes {
            L::far_row(Self::SIDE)
        } else {
            L::Bits::NONE
        }
    }

    #[inline(always)]
    pub(super) fn men_jumps<const BACK: bool>(&self) -> Jumps<L::Bits> {
        let men = self.own & !self.kings;
        Self::short_jumps(men, self.men_bases::<BACK>(), self.turning_row::<BACK>())
    }

    /// Where each of `jumpers` lands.
    #[inline(always)]
    pub(super) fn landings(jumpers: [L::Bits; 4]) -> [L::Bits; 4] {
        each!(way => jumpers[way].shifted(2 * Self::STEPS[way]))
    }

    /// The jumps of `pieces` from `bases`. One that lands on `doubtful` squares may go on.
    #[inline(always)]
    fn short_jumps(pieces: L::Bits, bases: [L::Bits; 4], doubtful: L::Bits) -> Jumps<L::Bits> {
        let jumpers = each!(way => bases[way] & pieces);
        Jumps {
            jumpers,
            all: union(bases) & pieces,
            tangled: (union(Self::landings(jumpers)) & (union(bases) | doubtful)).any(),
        }
    }

    #[inline(always)]
    fn with_kings(&self, mut men: Jumps<L::Bits>) -> Jumps<L::Bits> {
        if !self.movement.men_take_kings {
            let prey = self.enemy & !self.kings;
            men.jumpers = each!(way => men.jumpers[way] & prey.shifted(-Self::STEPS[way]));
            men.all = union(men.jumpers);
        }
        let royal = self.king_jumps();
        let all = men.all | royal.all;
        Jumps {
            jumpers: each!(way => men.jumpers[way] | royal.jumpers[way]),
            all,
            tangled: men.tangled | royal.tangled | (self.movement.heeds_kings & all.any()),
        }
    }

    #[inline(always)]
    fn king_jumps(&self) -> Jumps<L::Bits> {
        let (kings, bases) = (self.own & self.kings, self.bases(self.empty));
        if !self.movement.flying_kings {
            return Self::short_jumps(kings, bases, L::Bits::NONE);
        }
        let reached = each!(way => L::flood(kings, Self::STEPS[way], self.empty) & bases[way]);
        let tangled = union(reached).any();
        Jumps {
            jumpers: [L::Bits::NONE; 4],
            all: if tangled { kings } else { L::Bits::NONE },
            tangled,
        }
    }

    /// For each of the two diagonals, the squares from which one of `kings` might capture along it.
    /// It errs on the side of yes, by treating all of them as gone.
    #[inline(always)]
    pub(super) fn launch_squares(&self, kings: L::Bits) -> [L::Bits; 2] {
        let open = self.empty | kings;
        let bases = self.bases(open);
        let run_ups = each!(way => L::flood(bases[way] & open, -Self::STEPS[way], open));
        [run_ups[0] | run_ups[2], run_ups[1] | run_ups[3]]
    }
}
