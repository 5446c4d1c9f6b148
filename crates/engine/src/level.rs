//! How well the computer plays.

mod handicap;
mod novice;

pub use novice::Novice;

use crate::search::Manner;
use crate::{Engine, Limits, Tables};
use damson_core::{GameState, excerpt};
use damson_text::{Message, Worded};
use handicap::Handicap;
use std::fmt;
use std::str::FromStr;
use std::time::Duration;

/// A strength from 1, which a child can beat, to 10, which is full strength. The default suits a
/// casual adult. It parses from its number, and displays as that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Level(u8);

/// Some text is not a level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Worded)]
#[worded("level-unknown")]
pub struct LevelError(String);

impl Worded for Level {
    fn message(&self) -> Message {
        self.0.message()
    }
}

impl Level {
    /// Level 1.
    pub const LOWEST: Self = Self(1);
    /// Level 10.
    pub const HIGHEST: Self = Self(10);
    const USUAL: Self = Self(4);
    pub(crate) const STRONGEST_REPEATABLE: Self = Self(9);

    const FULL_TIME: Duration = Duration::from_secs(2);
    const FULL_TABLE_MIB: usize = 64;
    const FULL_THREADS: usize = 8;
    /// Every level has at least this whim in the first plies, so that games differ.
    const OPENING_WHIM: i32 = 8;
    const OPENING_PLIES: usize = 6;
    /// A node takes time in proportion to the board, so a move is limited to this many nodes times
    /// squares.
    const MOST_WORK: u64 = 50_000_000;

    /// The level `number`, if that is from 1 to 10.
    pub fn new(number: u8) -> Option<Self> {
        Some(Self(number)).filter(|level| (Self::LOWEST..=Self::HIGHEST).contains(level))
    }

    /// Its number.
    pub fn number(self) -> u8 {
        self.0
    }

    pub(crate) fn knows_openings(self) -> bool {
        self >= Self::STRONGEST_REPEATABLE
    }

    pub(crate) fn engine(self) -> Engine {
        if self < Self::HIGHEST {
            return Engine::new(1, 1);
        }
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Engine::new(Self::FULL_TABLE_MIB, cores.min(Self::FULL_THREADS))
            .with_tables(Some(Tables::of_user()))
    }

    pub(crate) fn limits(self, game: &GameState) -> Limits {
        let Some(handicap) = Handicap::of(self.0, game.profile()) else {
            return Limits::default().time(Self::FULL_TIME).pressing();
        };
        let size = game.profile().size;
        let affordable = Self::MOST_WORK / (size.width * size.height) as u64;
        let nodes = handicap.nodes.min(affordable);
        Limits::default().depth(handicap.depth).nodes(nodes)
    }

    /// How it plays one move, which `seed` decides.
    pub(crate) fn manner(self, game: &GameState, seed: u64) -> Manner {
        let handicap = Handicap::of(self.0, game.profile());
        let (whim, lapses) = handicap.map_or((0, 0), |it| (it.whim, it.lapses));
        let is_opening = game.plies() < Self::OPENING_PLIES;
        let mut random = fastrand::Rng::with_seed(seed);
        Manner {
            short_sighted: random.u8(..100) < lapses,
            whim: whim.max(if is_opening { Self::OPENING_WHIM } else { 0 }),
            seed: random.u64(..),
        }
    }
}

impl Default for Level {
    fn default() -> Self {
        Self::USUAL
    }
}

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Self, LevelError> {
        let level = text.trim().parse().ok().and_then(Self::new);
        level.ok_or_else(|| LevelError(excerpt(text)))
    }
}

impl fmt::Display for Level {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}
