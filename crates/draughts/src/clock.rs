//! The counts behind automatic draws.

use crate::rules::DrawRule;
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
                *count = rule.ending.first_count::<L>(position, 0);
            }
        }
        Self(counts)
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
