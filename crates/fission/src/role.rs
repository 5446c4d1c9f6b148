//! A stone's part in a move.

use crate::Stop;

/// A stone's part in a move whose blast reaches it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// It slid, and this stopped it.
    Mover(Stop),
    /// It stopped the slide.
    Struck,
    /// It is any other stone.
    Bystander,
}
