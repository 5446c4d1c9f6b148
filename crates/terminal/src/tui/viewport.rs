//! Which squares are on the screen, and where.

use damson_core::{Size, Square};
use ratatui::layout::{Position, Rect};

/// The part of the board that shows. Its `corner` and other places count from the top left of the
/// board as it is turned.
#[derive(Clone, Copy, Debug)]
pub(super) struct Viewport {
    size: Size,
    flipped: bool,
    /// The characters across and down in a square.
    cell: (u16, u16),
    /// Where the squares were last drawn.
    pub(super) area: Rect,
    corner: Square,
    /// A square to bring into view at the next drawing.
    wanted: Option<Square>,
}

impl Viewport {
    /// Characters are about twice as tall as wide, and an odd width has a middle.
    const CELLS: [(u16, u16); 4] = [(9, 4), (7, 3), (5, 2), (3, 1)];

    pub(super) fn new(size: Size) -> Self {
        Self {
            size,
            flipped: false,
            cell: (1, 1),
            area: Rect::ZERO,
            corner: Square::new(0, 0),
            wanted: None,
        }
    }

    /// Takes the largest squares with which the board fits in `room`, or else scrolls.
    pub(super) fn fit(&mut self, room: Rect) {
        let mut sizes = Self::CELLS.into_iter();
        let whole = sizes.find(|cell| self.fitting(room, *cell) == self.size);
        self.cell = whole.unwrap_or(Self::CELLS[Self::CELLS.len() - 1]);
        let Size { width, height } = self.fitting(room, self.cell);
        let (across, down) = (width as u16 * self.cell.0, height as u16 * self.cell.1);
        self.area = Rect::new(room.x, room.y, across, down);
        if let Some(place) = self.wanted.take().map(|square| self.turned(square)) {
            self.corner.row = including(self.corner.row, height, place.row);
            self.corner.column = including(self.corner.column, width, place.column);
        }
        self.scroll(0, 0);
    }

    /// How much of the board fits in `room` with squares of the size `cell`.
    fn fitting(&self, room: Rect, cell: (u16, u16)) -> Size {
        let width = usize::from(room.width / cell.0).min(self.size.width);
        let height = usize::from(room.height / cell.1).min(self.size.height);
        Size::new(width, height)
    }

    /// The columns and rows that show.
    fn shown(&self) -> Size {
        self.fitting(self.area, self.cell)
    }

    /// Puts the first mover at the top or the bottom, and keeps `cursor` in view.
    pub(super) fn turn(&mut self, flipped: bool, cursor: Square) {
        if std::mem::replace(&mut self.flipped, flipped) != flipped {
            self.reveal(cursor);
        }
    }

    pub(super) fn reveal(&mut self, square: Square) {
        self.wanted = Some(square);
    }

    pub(super) fn scroll(&mut self, rows: isize, columns: isize) {
        let Size { width, height } = self.shown();
        let last = Square::new(self.size.height - height, self.size.width - width);
        self.corner = shifted(self.corner, (rows, columns), last);
    }

    /// The square that is so many rows down and columns right of `square` on the screen.
    pub(super) fn beside(&self, square: Square, rows: isize, columns: isize) -> Square {
        let last = Square::new(self.size.height - 1, self.size.width - 1);
        self.turned(shifted(self.turned(square), (rows, columns), last))
    }

    /// Each square that shows, with its place on the screen.
    pub(super) fn squares(&self) -> impl Iterator<Item = (Square, Rect)> {
        self.shown().squares().map(|place| {
            let x = self.area.x + place.column as u16 * self.cell.0;
            let y = self.area.y + place.row as u16 * self.cell.1;
            (self.at(place), Rect::new(x, y, self.cell.0, self.cell.1))
        })
    }

    pub(super) fn square_at(&self, point: Position) -> Option<Square> {
        let row = point.y.checked_sub(self.area.y)? / self.cell.1;
        let column = point.x.checked_sub(self.area.x)? / self.cell.0;
        let place = Square::new(row.into(), column.into());
        self.area.contains(point).then(|| self.at(place))
    }

    fn at(&self, place: Square) -> Square {
        let Square { row, column } = self.corner;
        self.turned(Square::new(row + place.row, column + place.column))
    }

    fn turned(&self, square: Square) -> Square {
        match self.flipped {
            true => self.size.turned(square),
            false => square,
        }
    }
}

/// Where a window of `length` that began at `first` must begin to show `place`. After a long jump
/// the place is in the middle.
fn including(first: usize, length: usize, place: usize) -> usize {
    let nearest = first.clamp((place + 1).saturating_sub(length.max(1)), place);
    if nearest.abs_diff(first) > 1 {
        place.saturating_sub(length / 2)
    } else {
        nearest
    }
}

fn shifted(from: Square, (rows, columns): (isize, isize), last: Square) -> Square {
    let row = from.row.saturating_add_signed(rows).min(last.row);
    let column = from.column.saturating_add_signed(columns).min(last.column);
    Square::new(row, column)
}
