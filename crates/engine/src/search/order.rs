//! The order in which moves are tried.

use damson_core::Side;

/// The moves of one position that are still to try, each as its score above its index.
#[derive(Default)]
pub(super) struct Queue(Vec<u64>);

impl Queue {
    /// Below any score that a move has of itself.
    pub(super) const DEFERRED: u32 = 0;
    /// A longer queue is sorted once. A shorter one is scanned, as few of its moves may be needed.
    const LONGEST_SCANNED: usize = 48;

    /// Replaces the contents with moves, each given as its index and its score.
    #[inline(always)]
    pub(super) fn fill(&mut self, moves: impl Iterator<Item = (usize, u32)>) {
        let pack = |(index, move_score)| u64::from(move_score) << u32::BITS | index as u64;
        self.0.clear();
        self.0.extend(moves.map(pack));
        if self.0.len() > Self::LONGEST_SCANNED {
            self.0.sort_unstable();
        }
    }

    /// Puts a move that was taken out behind all the others, with the score [`Queue::DEFERRED`].
    pub(super) fn defer(&mut self, index: usize) {
        self.0.insert(0, index as u64);
    }

    /// Takes out the most promising move.
    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<(usize, u32)> {
        let mut best = self.0.pop()?;
        if self.0.len() < Self::LONGEST_SCANNED {
            for other in &mut self.0 {
                (*other, best) = (best.min(*other), best.max(*other));
            }
        }
        Some((best as u32 as usize, (best >> u32::BITS) as u32))
    }
}

/// How often each move has lately been the best, wherever it was played.
pub(super) struct HistoryTable(Box<[u16; HistoryTable::SLOTS]>);

impl Default for HistoryTable {
    fn default() -> Self {
        Self(Box::new([Self::ALWAYS / 2; Self::SLOTS]))
    }
}

impl HistoryTable {
    const SLOTS: usize = 1 << 13;
    const ALWAYS: u16 = 1 << 14;
    /// A result moves a merit by two of this many parts, and by one more for each ply of its depth.
    const PARTS: i32 = 64;
    /// A deeper result counts for no more.
    const DEEPEST: i32 = 15;
    /// The score of a move that gains nothing and has never been best.
    const EVEN: u32 = 1 << 31;
    const MOST_GAIN: i32 = 1 << 14;

    #[inline(always)]
    fn slot(side: Side, label: usize) -> usize {
        (2 * label + side.index()) % Self::SLOTS
    }

    /// Ranks a move by what it gains at once, and then by its merit.
    #[inline(always)]
    pub(super) fn move_score(&self, side: Side, label: usize, gain: i32) -> u32 {
        let gain = gain.clamp(-Self::MOST_GAIN, Self::MOST_GAIN) << u16::BITS;
        Self::EVEN.wrapping_add_signed(gain) + u32::from(self.0[Self::slot(side, label)])
    }

    /// Whether a move of this score gains something at once.
    #[inline(always)]
    pub(super) fn gains(move_score: u32) -> bool {
        move_score > Self::EVEN + u32::from(u16::MAX)
    }

    /// Notes whether a move `was_best` in a search to `depth`.
    #[inline(always)]
    pub(super) fn learn(&mut self, side: Side, label: usize, was_best: bool, depth: i32) {
        let merit = &mut self.0[Self::slot(side, label)];
        let gap = i32::from(was_best) * i32::from(Self::ALWAYS) - i32::from(*merit);
        let step = gap * (2 + depth.min(Self::DEEPEST)) / Self::PARTS;
        *merit = merit.wrapping_add_signed(step as i16);
    }
}

#[cfg(test)]
mod tests {
    use super::Queue;

    #[test]
    fn short_and_long_queues_give_the_most_promising_first() {
        for length in [0, 1, 47, 48, 49, 50, 101] {
            let mut queue = Queue::default();
            queue.fill((0..length).map(|index| (index, index as u32 * 37 % 101)));
            let popped: Vec<_> = std::iter::from_fn(|| queue.pop()).collect();
            assert_eq!(popped.len(), length);
            assert!(popped.is_sorted_by(|a, b| a.1 > b.1));
        }
    }
}
