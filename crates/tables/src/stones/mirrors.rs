//! Gives a placing the same key as its mirror images.

use super::placing::Placing;
use damson_core::{Size, Square};
use damson_fission::{Offset, StoneKind};

/// A hash of some stones in each of the four mirrors.
#[derive(Clone, Copy, Default)]
pub(super) struct Keys([u64; 4]);

impl Keys {
    /// Adds the stones of `other`, or takes them away if they are here.
    #[inline]
    pub(super) fn toggle(&mut self, other: &Self) {
        self.0 = std::array::from_fn(|mirror| self.0[mirror] ^ other.0[mirror]);
    }

    /// The hash that all the images share.
    #[inline]
    pub(super) fn least(&self) -> u64 {
        self.0.into_iter().fold(u64::MAX, u64::min)
    }
}

/// Whether the rows are reversed, and whether the columns are.
#[derive(Clone, Copy)]
struct Mirror(bool, bool);

impl Mirror {
    const NONE: Self = Self(false, false);
    const ALL: [Self; 4] = [
        Self::NONE,
        Self(false, true),
        Self(true, false),
        Self(true, true),
    ];

    fn bit(self, size: Size, Square { row, column }: Square) -> usize {
        let flip = |flips, at: usize, all: usize| if flips { all - 1 - at } else { at };
        flip(self.0, row, size.height) * size.width + flip(self.1, column, size.width)
    }

    fn offset(self, Offset { rows, columns }: Offset) -> Offset {
        let flip = |flips, by: i8| if flips { -by } else { by };
        Offset::new(flip(self.0, rows), flip(self.1, columns))
    }

    /// Whether `kind` does the same in this mirror.
    fn suits(self, kind: &dyn StoneKind) -> bool {
        Offset::AROUND.into_iter().all(|heading| {
            let image = self.offset(heading);
            let is_cleared = |by| kind.cleared_when_hit(image).contains(&self.offset(by));
            let mut cleared = kind.cleared_when_hit(heading).into_iter();
            kind.slides(heading) == kind.slides(image) && cleared.all(is_cleared)
        })
    }
}

/// The keys of one stone, by its square and then by its set.
pub(super) fn stone_keys(size: Size, kinds: &[&dyn StoneKind]) -> Vec<[Keys; Placing::SETS]> {
    let is_fair = |mirror: Mirror| kinds.iter().all(|kind| mirror.suits(*kind));
    let mirrors = Mirror::ALL.map(|it| if is_fair(it) { it } else { Mirror::NONE });
    let mut random = fastrand::Rng::with_seed(0);
    let draw = |_| [(); Placing::SETS].map(|()| random.u64(..));
    let words: Vec<_> = size.squares().map(draw).collect();
    let keys = |square, set: usize| Keys(mirrors.map(|it| words[it.bit(size, square)][set]));
    let sets = |square| std::array::from_fn(|set| keys(square, set));
    size.squares().map(sets).collect()
}
