//! Says which rule a path breaks.

use crate::{Fission, Offset, Position, Stop};
use damson_core::{Notation, Path, Piece, Square};

impl Fission {
    pub(super) fn objection_to(&self, position: &Position, path: &Path) -> String {
        let start = self.name(path.start());
        let Some(stone) = self.stone(position, path.start()) else {
            return format!("there is no stone on {start}");
        };
        let [owner, mover] = [stone.side, position.side].map(|side| self.profile.name(side));
        if position.is_decided() {
            "the game is over".to_owned()
        } else if stone.side != position.side {
            format!("the stone on {start} is {owner}'s, and it is {mover}'s turn")
        } else if path.squares().len() > 2 {
            "a move is one slide: give only the stone's square and where it lands".to_owned()
        } else if path.start() == path.end() {
            "a stone must slide at least one square".to_owned()
        } else {
            self.objection_to_slide(position, stone, path)
        }
    }

    fn objection_to_slide(&self, position: &Position, stone: Piece, path: &Path) -> String {
        let (from, to) = (path.start(), path.end());
        let Some(heading) = heading(from, to) else {
            let (from, to) = (self.name(from), self.name(to));
            return format!(
                "a stone slides along a row, a column or a diagonal, and {from} to {to} is none of them"
            );
        };
        if !self.field.may_slide(stone, heading) {
            return format!("{} cannot slide that way", self.kind_of(stone));
        }
        self.objection_to_end(position, stone, path, heading)
    }

    /// Why `stone`, which may slide towards `heading`, does not stop where `path` ends.
    fn objection_to_end(
        &self,
        position: &Position,
        stone: Piece,
        path: &Path,
        heading: usize,
    ) -> String {
        let from = path.start();
        let slide = self.field.slide(position, self.field.index(from), heading);
        let landing = self.field.square(slide.to as usize);
        if distance(from, landing) > distance(from, path.end()) {
            format!("that stone slides on to {}", self.name(landing))
        } else if self.field.stop(position, slide) == Stop::Range {
            let (kind, landing) = (self.kind_of(stone), self.name(landing));
            format!("{kind} cannot slide that far, so it stops on {landing}")
        } else {
            self.obstruction(path, landing, self.field.square(self.field.obstacle(slide)))
        }
    }

    fn kind_of(&self, stone: Piece) -> String {
        self.profile.look(stone).indefinite_name()
    }

    fn obstruction(&self, path: &Path, landing: Square, obstacle: Square) -> String {
        let fault = if obstacle == path.end() {
            "is occupied"
        } else {
            "is in the way"
        };
        let fault = format!("{} {fault}", self.name(obstacle));
        if landing == path.start() {
            format!("{fault}, and a stone must slide at least one square")
        } else {
            format!("{fault}, so that stone stops on {}", self.name(landing))
        }
    }

    fn name(&self, square: Square) -> String {
        self.profile.write_square(square, Notation::Coordinates)
    }
}

/// The index in [`Offset::AROUND`] of the straight line from `from` to `to`, if there is one.
fn heading(from: Square, to: Square) -> Option<usize> {
    let (rows, columns) = (from.row.abs_diff(to.row), from.column.abs_diff(to.column));
    let way = Offset::new(
        to.row.cmp(&from.row) as i8,
        to.column.cmp(&from.column) as i8,
    );
    let straight = rows == 0 || columns == 0 || rows == columns;
    Offset::AROUND
        .iter()
        .position(|each| straight && *each == way)
}

fn distance(from: Square, to: Square) -> usize {
    from.row
        .abs_diff(to.row)
        .max(from.column.abs_diff(to.column))
}
