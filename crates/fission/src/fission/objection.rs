//! Says which rule a path breaks.

use crate::{Fission, Move, Offset, Position, Stop};
use damson_core::{Notation, Path, Piece, Square};
use damson_text::{Message, message};

impl Fission {
    pub(super) fn objection_to(&self, position: &Position, path: &Path) -> Message {
        let start = self.name(path.start());
        let Some(stone) = self.stone(position, path.start()) else {
            return message!("slide-no-stone", start);
        };
        let [owner, mover] = [stone.side, position.side].map(|side| self.profile.colour(side));
        if position.is_decided() {
            message!("slide-over")
        } else if stone.side != position.side {
            message!("slide-not-yours", start, owner, mover)
        } else if path.squares().len() > 2 {
            message!("slide-chained")
        } else if path.start() == path.end() {
            message!("slide-nowhere")
        } else {
            self.objection_to_slide(position, stone, path)
        }
    }

    fn objection_to_slide(&self, position: &Position, stone: Piece, path: &Path) -> Message {
        let (from, to) = (path.start(), path.end());
        let Some(heading) = heading(from, to) else {
            let (from, to) = (self.name(from), self.name(to));
            return message!("slide-off-line", from, to);
        };
        if !self.field.may_slide(stone, heading) {
            return message!("slide-wrong-way", kind = self.profile.look(stone).name);
        }
        let slide = self.field.slide(position, self.field.index(from), heading);
        self.objection_to_end(position, stone, path, slide)
    }

    /// Why `stone`, which makes `slide`, does not stop where `path` ends.
    fn objection_to_end(&self, at: &Position, stone: Piece, path: &Path, slide: Move) -> Message {
        let from = path.start();
        let landing = self.field.square(slide.to as usize);
        if distance(from, landing) > distance(from, path.end()) {
            message!("slide-goes-on", landing = self.name(landing))
        } else if self.field.stop(at, slide) == Stop::Range {
            let (kind, landing) = (&self.profile.look(stone).name, self.name(landing));
            message!("slide-too-far", kind, landing)
        } else {
            self.obstruction(path, landing, self.field.square(self.field.obstacle(slide)))
        }
    }

    fn obstruction(&self, path: &Path, landing: Square, obstacle: Square) -> Message {
        let (is_end, obstacle) = (obstacle == path.end(), self.name(obstacle));
        if landing == path.start() {
            message!("slide-blocked", obstacle, is_end)
        } else {
            let landing = self.name(landing);
            message!("slide-stopped", obstacle, is_end, landing)
        }
    }

    fn name(&self, square: Square) -> String {
        self.profile.write_square(square, Notation::Coordinates)
    }
}

/// The index in [`Offset::AROUND`] of the straight line from `from` to `to`, if there is one.
fn heading(from: Square, to: Square) -> Option<usize> {
    let (rows, columns) = (from.row.abs_diff(to.row), from.column.abs_diff(to.column));
    let [down, across] = from.heading(to);
    let way = Offset::new(down, across);
    let straight = rows == 0 || columns == 0 || rows == columns;
    Offset::AROUND.iter().position(|it| straight && *it == way)
}

fn distance(from: Square, to: Square) -> usize {
    usize::max(from.row.abs_diff(to.row), from.column.abs_diff(to.column))
}
