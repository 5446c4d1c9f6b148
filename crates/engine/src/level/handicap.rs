//! What the levels below the highest may do.

use crate::Limits;
use damson_core::{Goal, Profile};

/// What a level below the highest may do for one move.
#[derive(Clone, Copy)]
pub(super) struct Handicap {
    pub(super) depth: u32,
    pub(super) nodes: u64,
    /// The most points by which it may fancy one move over another.
    pub(super) whim: i32,
    /// The moves in a hundred on which it does not look at the reply.
    pub(super) lapses: u8,
}

impl Handicap {
    const ANY: u32 = Limits::DEEPEST;
    /// A level with a node or two judges only the moves that it fancies most, by what they gain at
    /// once and by its whim. Judging them all makes it too strong for a child.
    const CHECKERS: [Self; 9] = [
        Self::new(1, 2, 210, 100),
        Self::new(1, 1_000, 85, 100),
        Self::new(1, 1_000, 70, 35),
        Self::new(2, 1_000, 65, 12),
        Self::new(3, 1_000, 55, 3),
        Self::new(4, 1_000, 35, 0),
        Self::new(Self::ANY, 1_000, 14, 0),
        Self::new(Self::ANY, 4_000, 5, 0),
        Self::new(Self::ANY, 20_000, 2, 0),
    ];
    /// Two players who see one move ahead nearly always draw at Fission, so more of its levels are
    /// told apart by their lapses, and even the last has a whim that can cost it a stone.
    const FISSION: [Self; 9] = [
        Self::new(1, 1, 900, 100),
        Self::new(1, 1_000, 700, 100),
        Self::new(1, 1_000, 330, 100),
        Self::new(1, 1_000, 175, 92),
        Self::new(1, 1_000, 130, 68),
        Self::new(1, 1_000, 120, 40),
        Self::new(1, 1_000, 120, 22),
        Self::new(2, 1_000, 135, 9),
        Self::new(Self::ANY, 10_000, 170, 0),
    ];

    const fn new(depth: u32, nodes: u64, whim: i32, lapses: u8) -> Self {
        Self {
            depth,
            nodes,
            whim,
            lapses,
        }
    }

    /// That of the level `number`, which must be at least 1, unless that is the highest.
    pub(super) fn of(number: u8, profile: &Profile) -> Option<Self> {
        let levels = match profile.goal {
            Goal::Outlast => Self::FISSION,
            _ => Self::CHECKERS,
        };
        levels.get(usize::from(number - 1)).copied()
    }
}
