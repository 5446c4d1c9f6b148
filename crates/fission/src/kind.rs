//! What a kind of stone is.

use crate::{Fate, Offset, Role, Stop};
use damson_core::Look;
use damson_text::Message;

/// One kind of stone. A game asks these questions when it is set up, and keeps the answers, so they
/// must not vary.
///
/// A move has three steps:
///
/// 1. The stone slides until the edge, a stone or its own [`range`](Self::range) stops it.
/// 2. A blast reaches the squares that the stone ahead of it has
///    [`cleared_when_hit`](Self::cleared_when_hit), and those that the mover has
///    [`cleared_on_landing`](Self::cleared_on_landing).
/// 3. Each stone on those squares meets its [`fate`](Self::fate), once.
///
/// Every `heading` is one of [`Offset::AROUND`]. A square that is off the board is ignored.
pub trait StoneKind: Send + Sync + 'static {
    /// Its name, its letter for Red and for Blue, and how it is drawn. The letters must be
    /// alphabetic, and differ from each other and from every other kind's. If it has an earlier
    /// kind's radius and mark, it is given [`Mark::Letter`](damson_core::Mark::Letter).
    fn look(&self) -> Look;

    /// What it does, in a sentence for the list of rules.
    fn article(&self) -> String;

    /// The same from the catalogue, for a kind that is translated.
    fn worded_article(&self) -> Message {
        Message::plain(self.article())
    }

    /// What it is worth to the computer player, where a regular stone is 100.
    fn worth(&self) -> i32 {
        100
    }

    /// Whether it may slide towards `heading`.
    fn slides(&self, _heading: Offset) -> bool {
        true
    }

    /// The most squares that it slides towards `heading`, if there is a limit. It still hits a
    /// stone that stands just beyond the last of them.
    fn range(&self, _heading: Offset) -> Option<usize> {
        None
    }

    /// The squares that are cleared when it stops a stone that slides towards `heading`.
    ///
    /// They are measured from the square on which that stone lands, so [`Offset::HERE`] is the
    /// mover and `heading` is this stone.
    fn cleared_when_hit(&self, heading: Offset) -> Vec<Offset>;

    /// The squares that are cleared when its own slide towards `heading` ends at `stop`, measured
    /// from its landing square.
    fn cleared_on_landing(&self, _heading: Offset, _stop: Stop) -> Vec<Offset> {
        Vec::new()
    }

    /// What happens to it when its square is cleared, in a move in which it has `role`.
    fn fate(&self, _role: Role) -> Fate {
        Fate::Removed
    }
}
