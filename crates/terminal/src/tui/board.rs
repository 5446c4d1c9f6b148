//! Draws the board.

use super::app::App;
use super::marks::{Accent, Marks};
use super::sprite::Sprite;
use damson_core::{Board, Notation, Profile, Square};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

/// The squares that show, with ranks to their left and columns under them.
pub(super) struct BoardView<'a> {
    app: &'a App,
    profile: &'a Profile,
    board: Board,
    marks: Marks,
}

impl<'a> BoardView<'a> {
    /// A light square, then a dark one.
    const WOOD: [Color; 2] = [Color::Indexed(223), Color::Indexed(137)];
    const INK: Color = Color::Indexed(16);

    pub(super) fn of(app: &'a App) -> Self {
        Self {
            app,
            profile: app.session.view().profile(),
            board: app.board(),
            marks: Marks::of(app),
        }
    }

    /// The columns that the ranks take up.
    pub(super) fn margin(profile: &Profile) -> u16 {
        profile.size.height.to_string().len() as u16 + 1
    }

    pub(super) fn draw(&self, buffer: &mut Buffer) {
        for (square, area) in self.app.viewport.squares() {
            self.ground(square, area, buffer);
            if let Some(piece) = self.board[square] {
                Sprite::of(piece, self.profile).draw(area, buffer);
            }
            self.number(square, area, buffer);
            self.edges(square, area, buffer);
            self.labels(square, area, buffer);
        }
    }

    fn ground(&self, square: Square, area: Rect, buffer: &mut Buffer) {
        let (accent, is_dark) = (self.marks.on(square), self.profile.is_dark(square));
        let background = accent.map_or(Self::WOOD, Accent::backgrounds)[usize::from(is_dark)];
        buffer.set_style(area, Style::new().bg(background));
        let (sign, ink) = match accent.and_then(Accent::middle) {
            Some(sign) => (sign, Self::INK),
            // It shows only where there is no colour.
            None if is_dark => ('·', background),
            None => return,
        };
        if self.board[square].is_none() {
            let centre = (area.x + area.width / 2, middle_row(area));
            buffer[centre].set_char(sign).set_fg(ink);
        }
    }

    /// A large square has its number in a corner. A small one has it on the piece.
    fn number(&self, square: Square, area: Rect, buffer: &mut Buffer) {
        let Some(number) = self.app.naming.number(self.profile, square) else {
            return;
        };
        let (text, ink) = (format!("{number:>2}"), Style::new().fg(Self::INK));
        let sprite = self.board[square].map(|piece| Sprite::of(piece, self.profile));
        let has_sign = self.marks.on(square).and_then(Accent::middle).is_some();
        let (x, y, text, style) = match (area.height, sprite) {
            (1, None) if has_sign => return,
            (1, Some(sprite)) => (0, 0, format!("{text}{}", sprite.letter), sprite.label()),
            (2, Some(sprite)) => (1, 1, text + " ", sprite.label()),
            (2, None) => (1, 1, text, ink),
            (_, _) => (0, 0, text, ink),
        };
        buffer.set_string(area.x + x, area.y + y, text, style);
    }

    fn edges(&self, square: Square, area: Rect, buffer: &mut Buffer) {
        let signs = self.marks.on(square).and_then(Accent::edges);
        let middle = middle_row(area);
        let style = Style::new().fg(Self::INK).bold();
        let mut flank = |y, signs: Option<[char; 2]>| {
            for (sign, x) in signs.into_iter().flatten().zip([area.x, area.right() - 1]) {
                buffer[(x, y)].set_char(sign).set_style(style);
            }
        };
        if square == self.app.cursor {
            // With more than one row, the cursor leaves room for the accent's signs.
            flank((middle + 1).min(area.bottom() - 1), signs);
            flank(middle, Some(['[', ']']));
        } else {
            flank(middle, signs);
        }
    }

    fn labels(&self, square: Square, area: Rect, buffer: &mut Buffer) {
        let (board, style) = (self.app.viewport.area, Style::new());
        if area.x == board.x {
            let rank = self.profile.size.height - square.row;
            let margin = Self::margin(self.profile);
            let label = format!("{rank:>width$}", width = usize::from(margin - 1));
            buffer.set_string(area.x - margin, middle_row(area), label, style);
        }
        let name = Notation::column_name(square.column);
        let is_cramped = name.len() >= area.width.into() && square.column % 2 == 1;
        if area.bottom() == board.bottom() && !is_cramped {
            let width = usize::from(area.width);
            buffer.set_string(area.x, area.bottom(), format!("{name:^width$}"), style);
        }
    }
}

fn middle_row(area: Rect) -> u16 {
    area.y + (area.height - 1) / 2
}
