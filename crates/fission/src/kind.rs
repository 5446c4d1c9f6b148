//! What a kind of stone is.

use crate::Offset;
use damson_core::Look;

/// One kind of stone. A game asks these questions once, when it is set up, and keeps the answers.
pub trait StoneKind: Send + Sync + 'static {
    /// Its name, its letter for Red and for Blue, and how it is drawn. The letters must be
    /// alphabetic, and differ from each other and from every other kind's.
    fn look(&self) -> Look;

    /// What it does, in a sentence for the list of rules.
    fn article(&self) -> String;

    /// What it is worth to the computer player, where a regular stone is 100.
    fn worth(&self) -> i32 {
        100
    }

    /// Whether it may slide towards `heading`, one of [`Offset::AROUND`].
    fn slides(&self, _heading: Offset) -> bool {
        true
    }

    /// The squares that are cleared when it stops a stone that slides towards `heading`.
    ///
    /// They are measured from the square on which that stone lands, so [`Offset::HERE`] is the
    /// mover and `heading` is this stone.
    fn cleared_when_hit(&self, heading: Offset) -> Vec<Offset>;
}
