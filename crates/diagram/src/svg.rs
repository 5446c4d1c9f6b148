//! A position as SVG.

use crate::escaped::Escaped;
use crate::piece::Figure;
use crate::stroke::Stroke;
use damson_core::{GameState, Notation, Profile, Size, Square};
use damson_play::{Shape, View};
use damson_text::{Language, message};
use std::fmt;

/// Displays as one `svg` element, which is a whole file too. It needs no style sheet or script.
#[derive(Clone)]
pub struct Svg<'a> {
    /// The game whose position it shows.
    pub game: &'a GameState,
    /// Whether each square that has a number shows it.
    pub has_numbers: bool,
    /// Whether the first mover is at the top.
    pub is_flipped: bool,
    /// Whether a line under the board says whose move it is.
    pub has_caption: bool,
    /// The language of that line.
    pub language: &'a Language,
    /// The arrows and rings on it, which must be on the board.
    pub shapes: Vec<Shape>,
}

impl<'a> Svg<'a> {
    /// The media type of such a file.
    pub const MEDIA_TYPE: &'static str = "image/svg+xml";
    const SQUARE: usize = Figure::SQUARE;
    const MARGIN: usize = 4;
    /// The room for a line of text beside the board, and for each digit of a rank.
    const LINE: usize = 18;
    const DIGIT: usize = 8;
    /// Pale enough to read a number on, and to spare ink.
    const DARK: &'static str = "#CDBFA8";
    const FONT: &'static str = "Helvetica, Arial, sans-serif";
    const INK: &'static str = "#1A1A1A";

    /// The position of `game` with a caption, and with numbers if its moves are written in them.
    pub fn of(game: &'a GameState, is_flipped: bool, language: &'a Language) -> Self {
        Self {
            game,
            has_numbers: game.profile().notation == Notation::Numbers,
            is_flipped,
            has_caption: true,
            language,
            shapes: Vec::new(),
        }
    }

    /// The board of `view` as it stands, with its numbers and what is drawn on it.
    pub fn of_board(view: &View<'a>, language: &'a Language) -> Self {
        let commentary = view.tree[view.shown.node()].commentary();
        Self {
            has_numbers: true,
            shapes: commentary.drawing(view.profile()).shapes(),
            ..Self::of(view.shown.state(), view.is_flipped, language)
        }
    }

    fn profile(&self) -> &Profile {
        self.game.profile()
    }

    fn size(&self) -> Size {
        self.profile().size
    }

    fn is_numbered(&self) -> bool {
        self.has_numbers && self.profile().numbering.is_some()
    }

    fn has_rulers(&self) -> bool {
        self.profile().notation == Notation::Coordinates
    }

    /// Where `square` is drawn, and the square that is drawn at a place.
    fn turned(&self, square: Square) -> Square {
        match self.is_flipped {
            true => self.size().turned(square),
            false => square,
        }
    }

    fn corner(&self, square: Square) -> (usize, usize) {
        let Square { row, column } = self.turned(square);
        (column * Self::SQUARE, row * Self::SQUARE)
    }

    fn extent(&self) -> (usize, usize) {
        let Size { width, height } = self.size();
        (width * Self::SQUARE, height * Self::SQUARE)
    }

    fn caption(&self) -> String {
        let (profile, side) = (self.profile(), self.game.side_to_move());
        let to_move = || message!("diagram-to-move", side = profile.colour(side));
        let outcome = self.game.outcome();
        let caption = outcome.map_or_else(to_move, |outcome| profile.verdict(&outcome));
        self.language.say(caption)
    }

    fn head(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (top, left) = (Self::MARGIN, self.left_margin());
        let lines = usize::from(self.has_rulers()) + usize::from(self.has_caption);
        let width = left + self.extent().0 + Self::MARGIN;
        let height = top + self.extent().1 + lines * Self::LINE + Self::MARGIN;
        let size = format!(r#"width="{width}" height="{height}""#);
        write!(out, r#"<svg xmlns="http://www.w3.org/2000/svg" {size} "#)?;
        write!(out, r#"viewBox="-{left} -{top} {width} {height}" "#)?;
        writeln!(out, r#"role="img" font-family="{}">"#, Self::FONT)?;
        let title = format!("{}: {}", self.caption(), self.game.position_text());
        writeln!(out, "<title>{}</title>", Escaped(&title))?;
        writeln!(out, r#"<rect x="-{left}" y="-{top}" {size} fill="white"/>"#)
    }

    fn left_margin(&self) -> usize {
        let ranks = self.size().height.to_string().len() * Self::DIGIT + Self::MARGIN;
        Self::MARGIN + if self.has_rulers() { ranks } else { 0 }
    }

    /// The dark squares are where exactly one of a striped row and a striped column lies, so the
    /// path grows with the board's sides and not with its area.
    fn squares(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let ((width, height), side) = (self.extent(), Self::SQUARE);
        let is_corner_dark = self.profile().is_dark(self.turned(Square::new(0, 0)));
        let dark = Self::DARK;
        write!(out, r#"<path fill="{dark}" fill-rule="evenodd" d=""#)?;
        let top = if is_corner_dark { 0 } else { side };
        for y in (top..height).step_by(2 * side) {
            write!(out, "M0 {y}H{width}v{side}H0z")?;
        }
        for x in (side..width).step_by(2 * side) {
            write!(out, "M{x} 0V{height}h{side}V0z")?;
        }
        let frame = format!(r#"fill="none" stroke="{}" stroke-width="2""#, Self::INK);
        writeln!(out, r#""/>"#)?;
        writeln!(out, r#"<rect width="{width}" height="{height}" {frame}/>"#)
    }

    /// Where a piece stands on `square`. Beside a number, that is off the middle.
    fn centre(&self, square: Square) -> (usize, usize) {
        let (x, y) = self.corner(square);
        let inset = match self.is_numbered() {
            true => Self::SQUARE * 3 / 5,
            false => Self::SQUARE / 2,
        };
        (x + inset, y + inset)
    }

    /// Beside a number, a piece or a ring is smaller.
    fn scale(&self) -> &'static str {
        match self.is_numbered() {
            true => " scale(.84)",
            false => "",
        }
    }

    fn drawing(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.shapes.iter().try_for_each(|shape| {
            let (ink, scale) = (shape.ink, self.scale());
            let ends = shape.ends.map(|square| self.centre(square));
            write!(out, "{}", Stroke { ink, ends, scale })
        })
    }

    fn pieces(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (profile, scale) = (self.profile(), self.scale());
        for (square, piece) in self.game.board().pieces() {
            let ((x, y), figure) = (self.centre(square), Figure { profile, piece });
            writeln!(
                out,
                r#"<g transform="translate({x} {y}){scale}">{figure}</g>"#
            )?;
        }
        Ok(())
    }

    fn numbers(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, r#"<g font-size="11" transform="translate(2 11)">"#)?;
        for square in self.size().squares() {
            if let Some(number) = self.profile().number_of(square) {
                let (x, y) = self.corner(square);
                writeln!(out, r#"<text x="{x}" y="{y}">{number}</text>"#)?;
            }
        }
        writeln!(out, "</g>")
    }

    fn ranks(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (height, gap) = (self.size().height, Self::MARGIN);
        write!(out, r#"<g font-size="13" text-anchor="end" "#)?;
        writeln!(out, r#"transform="translate(-{gap} 5)">"#)?;
        for row in 0..height {
            let y = self.corner(Square::new(row, 0)).1 + Self::SQUARE / 2;
            writeln!(out, r#"<text y="{y}">{}</text>"#, height - row)?;
        }
        writeln!(out, "</g>")
    }

    fn letters(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, r#"<g font-size="13" text-anchor="middle">"#)?;
        for column in 0..self.size().width {
            let x = self.corner(Square::new(0, column)).0 + Self::SQUARE / 2;
            let (y, name) = (self.baseline(1), Notation::column_name(column));
            writeln!(out, r#"<text x="{x}" y="{y}">{name}</text>"#)?;
        }
        writeln!(out, "</g>")
    }

    /// That of the `line`th line of text under the board.
    fn baseline(&self, line: usize) -> usize {
        self.extent().1 + line * Self::LINE - Self::MARGIN / 2
    }

    fn write_caption(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let x = self.extent().0 / 2;
        let y = self.baseline(1 + usize::from(self.has_rulers()));
        let caption = self.caption();
        writeln!(
            out,
            r#"<text x="{x}" y="{y}" font-size="14" text-anchor="middle">{caption}</text>"#
        )
    }
}

impl fmt::Display for Svg<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.head(out)?;
        self.squares(out)?;
        self.pieces(out)?;
        self.drawing(out)?;
        if self.is_numbered() {
            self.numbers(out)?;
        }
        if self.has_rulers() {
            self.ranks(out)?;
            self.letters(out)?;
        }
        if self.has_caption {
            self.write_caption(out)?;
        }
        writeln!(out, "</svg>")
    }
}
