//! Tells the moves that the user has played from those that they have only studied.

use crate::seating::Seating;
use damson_record::Record;

/// How many of a game's first moves were not played by the user.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Studied(pub(crate) usize);

impl Studied {
    /// The tag that holds it: a number of moves, or [`Studied::ALL_WORD`].
    pub const TAG: &'static str = "DamsonStudied";
    /// That tag's value in a game of which the user has played nothing.
    pub const ALL_WORD: &'static str = "all";
    pub(crate) const ALL: Self = Self(usize::MAX);
    const NONE: Self = Self(0);

    /// What `record` says. With no tag, that is all of another program's game and none of ours.
    pub(crate) fn of(record: &Record) -> Self {
        match record.tags.get(Self::TAG) {
            Some(moves) => moves.parse().map_or(Self::ALL, Self),
            None => Self::untagged(record),
        }
    }

    fn untagged(record: &Record) -> Self {
        match record.is_ours() || Seating::of(record).challenger().is_some() {
            true => Self::NONE,
            false => Self::ALL,
        }
    }

    /// Notes it in `record`, for [`Studied::of`].
    pub(crate) fn write(self, record: &mut Record) {
        match self {
            Self::ALL => record.tags.set(Self::TAG, Self::ALL_WORD),
            Self::NONE if self == Self::untagged(record) => record.tags.remove(Self::TAG),
            Self(moves) => record.tags.set(Self::TAG, &moves.to_string()),
        }
    }

    /// Whether the move after the first `plies` is among them.
    pub fn covers(self, plies: usize) -> bool {
        plies < self.0
    }
}
