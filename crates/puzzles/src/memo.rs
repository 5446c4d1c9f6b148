//! What a proof has settled already.

/// Answers by a position's key, each for some number of plies. A later one may displace another.
/// The default keeps none.
#[derive(Default)]
pub(crate) struct Memo(Vec<Answer>);

#[derive(Clone, Copy, Default)]
struct Answer {
    key: u64,
    plies: u32,
    is_forced: bool,
}

impl Memo {
    /// Fewer plies are as quick to search again.
    const FEWEST_PLIES: usize = 2;
    const MOST_BITS: usize = 16;

    /// One of a size to suit a search of `plies`.
    pub(crate) fn new(plies: usize) -> Self {
        let bits = (2 * plies).min(Self::MOST_BITS);
        Self(vec![Answer::default(); 1 << bits])
    }

    /// Whether the aim can be forced within `plies`, if that is known.
    pub(crate) fn recall(&self, key: u64, plies: usize) -> Option<bool> {
        let answer = self.0[self.slot(key, plies)?];
        let covers = match answer.is_forced {
            true => answer.plies as usize <= plies,
            false => answer.plies as usize >= plies,
        };
        (answer.key == key && covers).then_some(answer.is_forced)
    }

    pub(crate) fn note(&mut self, key: u64, plies: usize, is_forced: bool) {
        if let Some(slot) = self.slot(key, plies) {
            self.0[slot] = Answer {
                key,
                plies: plies as u32,
                is_forced,
            };
        }
    }

    fn slot(&self, key: u64, plies: usize) -> Option<usize> {
        let mask = self.0.len().checked_sub(1)?;
        (plies >= Self::FEWEST_PLIES).then_some(key as usize & mask)
    }
}
