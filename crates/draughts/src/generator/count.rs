//! Counts the moves, mostly without making them.

use super::jumps::Jumps;
use super::{Generator, total, union};
use crate::layout::Geometry;
use crate::streak::Streak;
use crate::{Bits, Layout, Move, Position};
use std::hint::select_unpredictable;

type Buffer<L> = Vec<Move<<L as Layout>::Bits>>;

impl<L: Layout, const UP: bool> Generator<'_, L, UP> {
    /// The length that [`Generator::list`] would give.
    #[inline(always)]
    pub(crate) fn count(&self, scratch: &mut Buffer<L>) -> u64 {
        self.count_any(scratch).into()
    }

    /// The number of ways to play a move and a reply.
    #[inline(always)]
    pub(crate) fn count_replies(&self, scratch: &mut [Buffer<L>; 2]) -> u64 {
        if UP {
            self.count_replies_of::<false>(scratch)
        } else {
            self.count_replies_of::<true>(scratch)
        }
    }

    /// `DOWN` must be the opposite of `UP`.
    #[inline(always)]
    fn count_replies_of<const DOWN: bool>(&self, scratch: &mut [Buffer<L>; 2]) -> u64 {
        self.apart(
            scratch,
            #[inline(always)]
            |generator, scratch| match generator.movement.men_capture_back {
                true => generator.replies::<DOWN, true>(scratch),
                false => generator.replies::<DOWN, false>(scratch),
            },
        )
    }

    #[inline(always)]
    fn replies<const DOWN: bool, const BACK: bool>(&self, scratch: &mut [Buffer<L>; 2]) -> u64 {
        let jumps = self.jumps();
        let mut sum = self.replies_to_captures::<DOWN, BACK>(&jumps, scratch);
        if !(jumps.all.any() && self.movement.compulsory) {
            sum += self.replies_to_steps::<DOWN, BACK>(&mut scratch[1]);
        }
        sum
    }

    #[inline(always)]
    fn replies_to_captures<const DOWN: bool, const BACK: bool>(
        &self,
        jumps: &Jumps<L::Bits>,
        [captures, scratch]: &mut [Buffer<L>; 2],
    ) -> u64 {
        let mut sum = 0;
        self.each_capture(
            jumps,
            captures,
            #[inline(always)]
            |capture| sum += self.after::<DOWN, BACK>(capture, scratch),
        );
        sum
    }

    /// Visits the legal captures. Only those that must be walked are listed, in `walked`.
    #[inline(always)]
    fn each_capture(
        &self,
        jumps: &Jumps<L::Bits>,
        walked: &mut Buffer<L>,
        mut visit: impl FnMut(Move<L::Bits>),
    ) {
        if !jumps.tangled {
            return self.each_jump(jumps, visit);
        }
        walked.clear();
        self.walk_best(jumps.all, false, walked);
        for chosen in walked {
            visit(*chosen);
        }
    }

    #[inline(always)]
    fn replies_to_steps<const DOWN: bool, const BACK: bool>(&self, scratch: &mut Buffer<L>) -> u64 {
        let mut sum = 0;
        self.each_step(
            #[inline(always)]
            |step| sum += self.after::<DOWN, BACK>(step, scratch),
        );
        sum
    }

    /// The number of replies to `chosen`.
    #[inline(always)]
    fn after<const DOWN: bool, const BACK: bool>(
        &self,
        chosen: Move<L::Bits>,
        scratch: &mut Buffer<L>,
    ) -> u64 {
        let Self {
            own, enemy, kings, ..
        } = *self;
        let before = Position {
            own,
            enemy,
            kings,
            side: Self::SIDE,
            streaks: [Streak::NONE; 2],
            counted: 0,
        };
        Generator::<L, DOWN>::new(self.movement, &before.after(chosen))
            .count_quickly::<BACK>(scratch)
            .into()
    }

    /// Counts in line when only men and single jumps are involved, which is most of the time.
    #[inline(always)]
    fn count_quickly<const BACK: bool>(&self, scratch: &mut Buffer<L>) -> u32 {
        if self.kings_matter() {
            return self.count_any(scratch);
        }
        let men = self.without_kings();
        let jumps = men.men_jumps::<BACK>();
        if jumps.tangled {
            return men.count_chains::<BACK>(scratch);
        }
        men.with_steps(total(jumps.jumpers), jumps.all.any())
    }

    /// Does `count` out of line, with the processor's best instructions.
    #[inline(always)]
    fn apart<S, R>(&self, scratch: S, count: impl FnOnce(Self, S) -> R) -> R {
        self.movement.instructions.call(
            (self.movement, self.own, self.enemy, self.kings, scratch),
            #[inline(always)]
            |movement, own, enemy, kings, scratch| {
                count(Self::of(movement, own, enemy, kings), scratch)
            },
        )
    }

    #[inline(always)]
    fn without_kings(&self) -> Self {
        Self {
            kings: L::Bits::NONE,
            ..*self
        }
    }

    #[inline(always)]
    fn count_any(&self, scratch: &mut Buffer<L>) -> u32 {
        self.apart(
            scratch,
            #[inline(always)]
            |generator, scratch| generator.count_all(scratch),
        )
    }

    /// Counts for men alone, when some capture goes on.
    #[inline(always)]
    fn count_chains<const BACK: bool>(&self, scratch: &mut Buffer<L>) -> u32 {
        self.apart(
            scratch,
            #[inline(always)]
            |men, scratch| men.without_kings().count_tangled::<BACK>(scratch),
        )
    }

    #[inline(always)]
    fn count_all(&self, scratch: &mut Buffer<L>) -> u32 {
        let jumps = self.jumps();
        let captures = if jumps.tangled {
            self.count_walks(jumps.all, scratch)
        } else {
            total(jumps.jumpers)
        };
        self.with_steps(captures, jumps.all.any())
    }

    #[inline(always)]
    fn count_tangled<const BACK: bool>(&self, scratch: &mut Buffer<L>) -> u32 {
        let captures = match self.count_doubles::<BACK>() {
            Some(captures) => captures,
            None => self.count_walks(self.men_jumps::<BACK>().all, scratch),
        };
        self.with_steps(captures, true)
    }

    /// The captures of men, if none takes more than two pieces and no two meet on the way.
    #[inline(always)]
    fn count_doubles<const BACK: bool>(&self) -> Option<u32> {
        let (bases, first) = (self.men_bases::<BACK>(), self.men_jumps::<BACK>().jumpers);
        let (singles, halfway) = (total(first), union(Self::landings(first)));
        let second = each!(way => bases[way] & halfway);
        let ends = Self::landings(second);
        // The way back over the second victim looks like a third jump, and is none.
        let third = each!(way => ends[way] & (bases[way] | bases[way ^ 1] | bases[way ^ 3]));
        let crowned = (halfway | union(ends)) & self.turning_row::<BACK>();
        let shorter = match (self.movement.compulsory, self.movement.most_pieces) {
            (false, _) => singles,
            (true, false) => (halfway & !union(bases)).count(),
            (true, true) if union(second).any() => 0,
            (true, true) => singles,
        };
        let is_simple = !(union(third) | crowned).any() & (halfway.count() == singles);
        is_simple.then_some(total(second) + shorter)
    }

    #[inline(always)]
    fn count_walks(&self, pieces: L::Bits, scratch: &mut Buffer<L>) -> u32 {
        scratch.clear();
        self.walk_best(pieces, false, scratch);
        scratch.len() as u32
    }

    /// `captures` and the steps that are legal beside them.
    #[inline(always)]
    fn with_steps(&self, captures: u32, can_capture: bool) -> u32 {
        // Whether a capture is due is hard to predict, so the steps are counted either way.
        let barred = can_capture & self.movement.compulsory;
        captures + select_unpredictable(barred, 0, self.count_steps())
    }

    #[inline(always)]
    fn count_steps(&self) -> u32 {
        let kings = self.own & self.kings;
        if !kings.any() {
            self.count_pair(self.own, 0)
        } else if self.movement.flying_kings {
            let flights = each!(way => L::flood(kings, Self::STEPS[way], self.empty) ^ kings);
            self.count_pair(self.own ^ kings, 0) + total(flights)
        } else {
            self.count_pair(self.own, 0) + self.count_pair(kings, 2)
        }
    }

    /// The one-square steps of `pieces` in the direction `way` and the next.
    #[inline(always)]
    fn count_pair(&self, pieces: L::Bits, way: usize) -> u32 {
        let first = self.empty.shifted(-Self::STEPS[way]) & pieces;
        let second = self.empty.shifted(-Self::STEPS[way + 1]) & pieces;
        first.count() + second.count()
    }
}
