//! The counts behind automatic draws.

use crate::rules::{DrawRule, Ending};
use crate::{Layout, Move, Position};

/// How long each of a rule set's drawn endings has lasted.
///
/// Each count is of positions, so 0 means that the game is not in that ending.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Clock([u8; Clock::MOST_RULES]);

impl Clock {
    const MOST_RULES: usize = 8;
    /// No ending is under way.
    pub(crate) const STOPPED: Self = Self([0; Self::MOST_RULES]);

    pub(crate) fn start<L: Layout>(rules: &[DrawRule], position: &Position<L::Bits>) -> Self {
        let mut counts = [0; Self::MOST_RULES];
        for (count, rule) in counts.iter_mut().zip(rules) {
            if rule.ending.holds::<L>(position) {
                let plies = Self::head_start::<L>(rule.ending, rules, position);
                *count = rule.ending.first_count::<L>(position, plies);
            }
        }
        Self(counts)
    }

    /// The plies that `ending` has lasted by the FEN of `position`. That has one count: the one of
    /// the pieces that are left, if `rules` have such a count, and else of the plies without progress.
    #[inline]
    fn head_start<L: Layout>(ending: Ending, rules: &[DrawRule], at: &Position<L::Bits>) -> u8 {
        let is_running = |it: &DrawRule| it.ending.is_of_material() && it.ending.holds::<L>(at);
        let has_men = (at.own | at.enemy) != at.kings;
        match ending {
            _ if at.counted == 0 || ending.is_of_material() => at.counted,
            Ending::NoProgress | Ending::NoAdvance if has_men && rules.iter().any(is_running) => 0,
            Ending::NoProgress | Ending::NoAdvance => at.counted,
            _ => 0,
        }
    }

    #[inline(always)]
    pub(crate) fn tick<L: Layout>(
        mut self,
        rules: &[DrawRule],
        chosen: Move<L::Bits>,
        after: &Position<L::Bits>,
    ) -> Self {
        for (count, rule) in self.0.iter_mut().zip(rules) {
            *count = rule.count::<L>(*count, chosen, after);
        }
        self
    }

    #[inline]
    pub(crate) fn plies_left(self, rules: &[DrawRule]) -> Option<u8> {
        let left = |(count, rule): (u8, &DrawRule)| rule.plies_left(count);
        let counts = self.0.into_iter().zip(rules);
        counts.filter(|(count, _)| *count > 0).map(left).min()
    }

    /// The index of the first of `rules` whose count has run out.
    #[inline(always)]
    pub(crate) fn expired(self, rules: &[DrawRule]) -> Option<usize> {
        if self == Self::STOPPED {
            return None;
        }
        let mut counts = self.0.iter().zip(rules);
        counts.position(|(positions, rule)| *positions > 2 * rule.moves)
    }
}
