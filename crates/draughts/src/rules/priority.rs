//! Which of several captures must be played.

use damson_text::Worded;

/// One test that decides between captures. Its words follow "you must".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Worded)]
#[worded("priority")]
pub(crate) enum Priority {
    MostPieces,
    WithKing,
    MostKings,
    /// Only meaningful after [`Priority::MostPieces`].
    KingEarliest,
    /// A king is worth a little less than two men.
    MostValue,
}

/// What a capture achieves, as far as any priority cares.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Haul {
    pub(crate) pieces: u32,
    pub(crate) by_king: bool,
    /// A bit for each victim, the last one lowest, set for a king.
    pub(crate) kings: u64,
}

impl Priority {
    /// The value of a man, and what a king has more.
    const MAN: u64 = 64;
    const CROWN: u64 = Self::MAN - 1;

    /// How well `haul` does by this test: more is better.
    #[inline(always)]
    pub(crate) fn score(self, haul: Haul) -> u64 {
        match self {
            Self::MostPieces => haul.pieces.into(),
            Self::WithKing => haul.by_king.into(),
            Self::MostKings => haul.kings.count_ones().into(),
            Self::KingEarliest => haul.kings,
            Self::MostValue => {
                Self::MAN * u64::from(haul.pieces)
                    + Self::CROWN * u64::from(haul.kings.count_ones())
            }
        }
    }

    /// The bits that a score needs. No capture takes more than the 50 inner squares of 12x12.
    fn width(self) -> u32 {
        match self {
            Self::MostPieces | Self::MostKings => 6,
            Self::WithKing => 1,
            Self::KingEarliest => 50,
            Self::MostValue => 13,
        }
    }
}

/// A list of priorities as one weight for each test, so that ranking a capture takes no branch.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ranking([u64; 4]);

impl Ranking {
    const TESTS: [Priority; 4] = [
        Priority::MostPieces,
        Priority::WithKing,
        Priority::MostKings,
        Priority::KingEarliest,
    ];

    pub(crate) fn new(priorities: &[Priority]) -> Self {
        let (mut weights, mut weight) = ([0; 4], 1);
        for priority in priorities.iter().rev() {
            if *priority == Priority::MostValue {
                weights[Priority::MostPieces as usize] += weight * Priority::MAN;
                weights[Priority::MostKings as usize] += weight * Priority::CROWN;
            } else {
                weights[*priority as usize] += weight;
            }
            weight <<= priority.width();
        }
        Self(weights)
    }

    /// Only the captures of the highest rank are legal.
    #[inline(always)]
    pub(crate) fn rank(&self, haul: Haul) -> u64 {
        let term = |test: Priority| self.0[test as usize] * test.score(haul);
        Self::TESTS.into_iter().map(term).sum()
    }
}
