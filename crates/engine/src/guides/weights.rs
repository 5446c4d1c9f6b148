//! Learned corrections to the hand-written evaluations.

use crate::search::{Guide, Position};
use damson_core::Profile;

/// The features that a position has, each given by the index of its weight.
pub(crate) trait Tally {
    /// Counts a feature for the side to move, if `sign` is 1, or against it, if that is -1.
    fn add(&mut self, index: usize, sign: i32);
}

/// A weights file: [`Weights::HEADER`], then two little-endian `i16` for each feature. They are its
/// worth on a full board and on an empty one, in [`Weights::PER_POINT`] parts of a point.
#[derive(Clone, Copy)]
pub(crate) struct Weights<'a>(&'a [[u8; 4]]);

impl<'a> Weights<'a> {
    /// The last byte is the version, which changes whenever the features do.
    pub(crate) const HEADER: &'static [u8; 8] = b"DAMSONW1";
    pub(crate) const PER_POINT: i32 = 8;
    /// The fullness of a board with all its pieces.
    pub(crate) const FULL: i32 = 64;

    /// The weights in `file`, if it is of this version and has `count` of them.
    pub(crate) fn read(file: &'a [u8], count: usize) -> Option<Self> {
        let (pairs, rest) = file.strip_prefix(Self::HEADER)?.as_chunks();
        (pairs.len() == count && rest.is_empty()).then_some(Self(pairs))
    }

    /// The file that is built in for a game, if one measured better than none.
    pub(crate) fn shipped(profile: &Profile) -> Option<&'static [u8]> {
        Some(match (&*profile.rules, profile.size.width) {
            _ if !profile.jumps => return None,
            ("casual", 8) => include_bytes!("../../weights/casual.weights"),
            ("english" | "italian", 8) => include_bytes!("../../weights/english.weights"),
            // The other rule sets all have flying kings.
            (_, 8) => include_bytes!("../../weights/russian.weights"),
            ("international" | "brazilian" | "canadian", 10) => {
                include_bytes!("../../weights/international.weights")
            }
            _ => return None,
        })
    }

    /// The points of the features that `list` counts, on a board that is `fullness` full.
    #[inline(always)]
    pub(crate) fn points(self, fullness: i32, list: impl FnOnce(&mut Sum<'a>)) -> i32 {
        let mut sum = Sum {
            weights: self,
            full: 0,
            empty: 0,
        };
        list(&mut sum);
        (sum.full * fullness + sum.empty * (Self::FULL - fullness)) / (Self::FULL * Self::PER_POINT)
    }
}

/// Adds up weights.
pub(crate) struct Sum<'a> {
    weights: Weights<'a>,
    full: i32,
    empty: i32,
}

impl Tally for Sum<'_> {
    #[inline(always)]
    fn add(&mut self, index: usize, sign: i32) {
        let [a, b, c, d] = self.weights.0[index];
        self.full += sign * i32::from(i16::from_le_bytes([a, b]));
        self.empty += sign * i32::from(i16::from_le_bytes([c, d]));
    }
}

impl Tally for Vec<(u32, i8)> {
    fn add(&mut self, index: usize, sign: i32) {
        self.push((index as u32, sign as i8));
    }
}

/// A guide whose evaluation can be corrected by [`Weights`].
pub(crate) trait Learner: Guide {
    /// The number of weights. Those of patterns come first, 3^8 to a pattern.
    const WEIGHTS: usize;
    /// The number of patterns.
    const PATTERNS: usize;

    /// How full the board is, from 0 to [`Weights::FULL`].
    fn fullness(&self, position: &Position<Self>) -> i32;

    /// Counts the features of `position`.
    fn features(&self, position: &Position<Self>, tally: &mut impl Tally);
}

#[cfg(test)]
mod tests {
    use super::Weights;
    use crate::lab::Shape;
    use damson_core::{Family, Request};
    use damson_draughts::Checkers;

    #[test]
    fn every_rule_set_up_to_10x10_has_weights_that_fit() {
        let rule_sets = Checkers.about().rule_sets;
        for rules in rule_sets.iter().filter(|rules| rules.size.width <= 10) {
            let game = Checkers
                .open(&Request::new(Some(&rules.name), None, None))
                .unwrap();
            let (shape, file) = (
                Shape::of(&game).unwrap(),
                Weights::shipped(game.profile()).unwrap(),
            );
            assert!(shape.fits(file), "{}", rules.name);
            assert!(!shape.fits(&file[..file.len() - 1]) && !shape.fits(&file[4..]));
        }
    }
}
