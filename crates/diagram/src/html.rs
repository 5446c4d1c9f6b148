//! Draws a board as an HTML page.

use damson_core::{Board, Look, Mark, Piece, Profile, Rgb, Square};
use std::io::{self, Write};

/// A page with one canvas, painted by a script: first the squares, then the pieces.
pub struct Page<'a, W> {
    out: W,
    profile: &'a Profile,
}

impl<'a, W: Write> Page<'a, W> {
    const SQUARE: usize = Look::SQUARE as usize;
    const LIGHT: Rgb = Rgb(0xFF, 0xFF, 0xFF);
    const DARK: Rgb = Rgb(0x80, 0x80, 0x80);
    const GOLD: Rgb = Rgb(0xE6, 0xB0, 0x00);

    /// Writes the page for `board`.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write(out: W, profile: &'a Profile, board: &Board) -> io::Result<()> {
        let mut page = Self { out, profile };
        page.head()?;
        for square in board.size().squares() {
            page.square(square)?;
        }
        for (square, piece) in board.pieces() {
            page.piece(square, piece)?;
        }
        writeln!(page.out, "</script>\n</body>\n</html>")?;
        page.out.flush()
    }

    fn head(&mut self) -> io::Result<()> {
        let title = self.profile.game.replace('&', "&amp;").replace('<', "&lt;");
        let width = self.profile.size.width * Self::SQUARE;
        let height = self.profile.size.height * Self::SQUARE;
        writeln!(
            self.out,
            "<!DOCTYPE html>\n<html>\n<head>\n<meta charset=\"UTF-8\">\n<title>{title}</title>\n\
             </head>\n<body>\n<canvas id=\"board\" width=\"{width}\" height=\"{height}\"></canvas>\n\
             <script>\nvar canvas = document.getElementById('board');\n\
             var g = canvas.getContext('2d');"
        )
    }

    fn square(&mut self, square: Square) -> io::Result<()> {
        let colour = if self.profile.is_dark(square) {
            Self::DARK
        } else {
            Self::LIGHT
        };
        let side = Self::SQUARE;
        let (x, y) = (square.column * side, square.row * side);
        writeln!(
            self.out,
            "g.fillStyle = '{colour}';\ng.fillRect({x}, {y}, {side}, {side});"
        )
    }

    fn piece(&mut self, square: Square, piece: Piece) -> io::Result<()> {
        let look = self.profile.look(piece);
        let colour = self.profile.colours[piece.side.index()].rgb();
        // A white piece on a white square needs an edge.
        if colour == Self::LIGHT && !self.profile.is_dark(square) {
            self.disc(square, look.radius + 1, Self::DARK)?;
        }
        self.disc(square, look.radius, colour)?;
        match look.mark {
            None => Ok(()),
            Some(Mark::Crown) => self.disc(square, look.radius / 2 + 1, Self::GOLD),
            Some(Mark::Ring) => {
                self.disc(square, look.radius / 2 + 1, Self::GOLD)?;
                self.disc(square, (look.radius / 2).saturating_sub(1), colour)
            }
            Some(Mark::Letter) => self.letter(square, self.profile.letter(piece)),
        }
    }

    fn letter(&mut self, square: Square, letter: char) -> io::Result<()> {
        let (x, y) = (Self::centre(square.column), Self::centre(square.row));
        writeln!(
            self.out,
            "g.font = 'bold 11px sans-serif';\ng.textAlign = 'center';\ng.textBaseline = 'middle';\n\
             g.fillStyle = '{}';\ng.fillText('{}', {x}, {y});",
            Self::LIGHT,
            letter.escape_unicode()
        )
    }

    fn centre(place: usize) -> usize {
        place * Self::SQUARE + Self::SQUARE / 2
    }

    fn disc(&mut self, square: Square, radius: u8, colour: Rgb) -> io::Result<()> {
        let (x, y) = (Self::centre(square.column), Self::centre(square.row));
        writeln!(
            self.out,
            "g.beginPath();\ng.arc({x}, {y}, {radius}, 0, 2*Math.PI);\n\
             g.fillStyle = '{colour}';\ng.fill();"
        )
    }
}

/// Whether a file that starts with `head` is one of these pages.
pub fn is_ours(head: &[u8]) -> bool {
    let text = String::from_utf8_lossy(head);
    text.starts_with("<!DOCTYPE html>\n") && text.contains("</head>\n<body>\n<canvas id=\"board\"")
}
