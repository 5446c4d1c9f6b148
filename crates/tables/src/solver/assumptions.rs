//! Lets a defence rest on repetition, without remembering anything that depends on the path.
//!
//! Endless play is a draw, so a position is taken to hold while it is being searched. What is proved
//! from that is itself only assumed, until the oldest position that it rests on holds too: this is
//! Tarjan's search for strongly connected components. If that position fails, it is all forgotten.

use rustc_hash::FxHashMap;

/// The positions that are taken to hold, the oldest first.
pub(super) struct Assumptions<N> {
    stack: Vec<(u64, N)>,
    /// The place of each key in the stack.
    places: FxHashMap<u64, usize>,
    /// The first place that the present position's proof rests on.
    oldest: usize,
}

/// How things stood when an assumption was made.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    place: usize,
    oldest: usize,
}

impl<N> Assumptions<N> {
    pub(super) fn new() -> Self {
        Self {
            stack: Vec::new(),
            places: FxHashMap::default(),
            oldest: 0,
        }
    }

    pub(super) fn len(&self) -> usize {
        self.stack.len()
    }

    /// Takes `node` to hold. It must not be assumed already.
    pub(super) fn make(&mut self, key: u64, node: N) -> Mark {
        let place = self.stack.len();
        self.stack.push((key, node));
        self.places.insert(key, place);
        let oldest = std::mem::replace(&mut self.oldest, place);
        Mark { place, oldest }
    }

    /// Whether the position with `key` is assumed. If so, the present proof rests on it.
    #[inline]
    pub(super) fn lean_on(&mut self, key: u64) -> bool {
        let Some(place) = self.places.get(&key) else {
            return false;
        };
        self.oldest = self.oldest.min(*place);
        true
    }

    /// The position of `mark` holds. Returns all that is now proved, which is nothing if it rests on
    /// an older assumption.
    pub(super) fn confirm(&mut self, mark: Mark) -> Vec<(u64, N)> {
        if self.oldest < mark.place {
            self.oldest = self.oldest.min(mark.oldest);
            return Vec::new();
        }
        self.withdraw(mark)
    }

    /// Drops the assumption of `mark` and all later ones, and returns them.
    pub(super) fn withdraw(&mut self, mark: Mark) -> Vec<(u64, N)> {
        self.oldest = mark.oldest;
        let dropped = self.stack.split_off(mark.place);
        for (key, _) in &dropped {
            self.places.remove(key);
        }
        dropped
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Position 1 leads to 2, which holds by going back to 1.
    fn circle() -> (Assumptions<()>, Mark) {
        let mut assumptions = Assumptions::new();
        let (first, second) = (assumptions.make(1, ()), assumptions.make(2, ()));
        assert!(assumptions.lean_on(1));
        assert_eq!(assumptions.confirm(second), []);
        (assumptions, first)
    }

    #[test]
    fn a_circle_is_proved_with_its_first_position() {
        let (mut assumptions, first) = circle();
        let apart = assumptions.make(3, ());
        assert_eq!(assumptions.confirm(apart), [(3, ())]);
        let leaning = assumptions.make(4, ());
        assert!(assumptions.lean_on(2));
        assert_eq!(assumptions.confirm(leaning), []);
        assert_eq!(assumptions.confirm(first), [(1, ()), (2, ()), (4, ())]);
    }

    #[test]
    fn a_circle_is_forgotten_if_its_first_position_fails() {
        let (mut assumptions, first) = circle();
        assumptions.withdraw(first);
        assert!(!assumptions.lean_on(1) && !assumptions.lean_on(2));
    }
}
