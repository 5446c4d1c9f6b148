//! Following another program that has gone on with the game.

use super::{Controller, LiveGame};
use damson_record::Record;

impl Controller {
    /// Makes the game that of `record`, which must have the same start. The positions that both
    /// have keep their names, and the board stays where it is unless it was at the game's end.
    pub fn follow(&mut self, record: Record) {
        let theirs = LiveGame::new(record);
        self.viewer.doubt = None;
        self.live.following(&mut self.viewer, |ours, viewer| {
            let end = ours.tree.mirror(&theirs.tree, theirs.game.node());
            ours.game.go(&ours.tree, end);
            ours.show_what_is_left(viewer);
            ours.take_over_from(theirs);
            ours.settle();
        });
    }
}

impl LiveGame {
    fn take_over_from(&mut self, theirs: Self) {
        let ours = std::mem::replace(&mut self.clock, theirs.clock);
        if let (Some(clock), Some(ours)) = (&mut self.clock, ours) {
            (clock.is_held, clock.was_live) = (ours.is_held, ours.was_live);
        }
        self.note_time();
        (self.header, self.seating) = (theirs.header, theirs.seating);
        (self.work.studied, self.seats.offer) = (None, None);
        self.undone.clear();
    }
}
