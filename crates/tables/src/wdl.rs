//! What a table says of a position when no length is wanted.

use crate::Verdict;

/// The value of a position for the side to move, from [`Endgames::probe_wdl`](crate::Endgames::probe_wdl).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wdl {
    /// A [`Verdict::Win`], whose length was not read.
    Win,
    /// A [`Verdict::Loss`], whose length was not read.
    Loss,
    /// The whole verdict, where that cost no more or could not be done without.
    Full(Verdict),
}
