//! Scores as the search compares them.

use std::ops::Neg;

/// The side to move's points, or a win or loss with its distance from the root.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Value(i32);

impl Value {
    pub(crate) const DRAW: Self = Self(0);
    /// Below every value that a position can have.
    pub(super) const LOWEST: Self = Self(-Self::WIN - 1);
    const WIN: i32 = 32_000;
    /// Values beyond this are wins and losses.
    const DECISIVE: i32 = 30_000;
    /// Leaves room below [`Value::DECISIVE`] for any margin.
    const MOST_POINTS: i32 = 25_000;
    /// A win that the tables promise, but whose length is not known, less a point for each ply
    /// that it takes at least. Hub programs know such scores from Scan.
    const LONG_WIN: i32 = 9_000;
    /// Every such win is above this.
    pub(crate) const LONGEST_WIN: i32 = 8_000;

    #[inline(always)]
    pub(super) fn estimate(points: i32) -> Self {
        Self(points.clamp(-Self::MOST_POINTS, Self::MOST_POINTS))
    }

    /// A win that ends the game `ply` plies from the root.
    #[inline(always)]
    pub(super) fn win(ply: usize) -> Self {
        Self(Self::WIN - ply as i32)
    }

    /// A win that ends the game `ply` plies from the root, or later.
    #[inline(always)]
    pub(super) fn long_win(ply: usize) -> Self {
        Self(Self::LONG_WIN - ply as i32)
    }

    /// The win at `ply` if it is above a draw, and otherwise the loss.
    pub(super) fn ending_at(self, ply: usize) -> Self {
        Self(self.0.signum() * Self::win(ply).0)
    }

    #[inline(always)]
    pub(crate) fn points(self) -> i32 {
        self.0
    }

    #[inline(always)]
    pub(super) fn is_decisive(self) -> bool {
        self.0.abs() > Self::DECISIVE
    }

    /// Whether it is a win or a loss, of a known length or not.
    pub(super) fn is_settled(self) -> bool {
        self.0.abs() > Self::LONGEST_WIN
    }

    pub(crate) fn plies_to_end(self) -> Option<u32> {
        let plies = (Self::WIN - self.0.abs()).unsigned_abs();
        self.is_decisive().then_some(plies)
    }

    /// An estimate with `points` more. A win or a loss stays as it is.
    #[inline(always)]
    pub(super) fn plus(self, points: i32) -> Self {
        if self.is_decisive() {
            return self;
        }
        Self((self.0 + points).clamp(-Self::DECISIVE, Self::DECISIVE))
    }

    /// For the table, where a win's distance counts from its own position at `ply`.
    #[inline(always)]
    pub(super) fn pack(self, ply: usize) -> i16 {
        self.nearer(ply as i32).0 as i16
    }

    #[inline(always)]
    pub(super) fn unpack(packed: i16, ply: usize) -> Self {
        Self(packed.into()).nearer(-(ply as i32))
    }

    #[inline(always)]
    fn nearer(self, plies: i32) -> Self {
        if self.is_decisive() {
            Self(self.0 + self.0.signum() * plies)
        } else {
            self
        }
    }
}

impl Neg for Value {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

/// The values that matter lie strictly between `alpha` and `beta`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Window {
    pub(super) alpha: Value,
    pub(super) beta: Value,
}

impl Window {
    pub(super) const FULL: Self = Self {
        alpha: Value::LOWEST,
        beta: Value(-Value::LOWEST.0),
    };

    /// Asks only whether a value is above `alpha`.
    #[inline(always)]
    pub(super) fn above(alpha: Value) -> Self {
        let beta = Value(alpha.0 + 1);
        Self { alpha, beta }
    }

    pub(super) fn around(value: Value, points: i32) -> Self {
        if value.is_decisive() {
            return Self::FULL;
        }
        Self {
            alpha: value.plus(-points),
            beta: value.plus(points),
        }
    }

    pub(super) fn plus(self, points: i32) -> Self {
        Self {
            alpha: self.alpha.plus(points),
            beta: self.beta.plus(points),
        }
    }

    /// Whether it can hold an exact value, as on the principal variation.
    #[inline(always)]
    pub(super) fn is_open(self) -> bool {
        self.beta.0 - self.alpha.0 > 1
    }

    pub(super) fn holds(self, value: Value) -> bool {
        self.alpha < value && value < self.beta
    }
}

impl Neg for Window {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self {
            alpha: -self.beta,
            beta: -self.alpha,
        }
    }
}
