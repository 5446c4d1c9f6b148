//! Pieces, drawn in block characters.

use damson_core::{Colour, Look, Mark, Piece, Profile};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};

/// By the height of a square. `L` is the letter, and `M` the mark or else the body.
type Shapes = [&'static [&'static str]; 4];

/// One piece. Its letter is always on it, so that colour alone never tells the sides apart.
pub(super) struct Sprite {
    pub(super) letter: char,
    mark: Option<char>,
    shapes: Shapes,
    body: Color,
    ink: Color,
}

impl Sprite {
    const FULL: Shapes = [
        &["▐L▌"],
        &[" ▟L▙ ", " ▜M▛ "],
        &["  ▄▄▄  ", " █MLM█ ", "  ▀▀▀  "],
        &["  ▄▄▄▄▄  ", " ▟██M██▙ ", " ▜██L██▛ ", "  ▀▀▀▀▀  "],
    ];
    const SMALL: Shapes = [
        &[" L "],
        &[" ▐L▌ ", " ▝▀▘ "],
        &["  ▗▄▖  ", "  MLM  ", "  ▝▀▘  "],
        &["         ", "  ▗█M█▖  ", "  ▝█L█▘  ", "         "],
    ];
    const GOLD: Color = Color::Indexed(220);
    const BRONZE: Color = Color::Indexed(130);
    const PALE: Color = Color::Indexed(231);
    const DEEP: Color = Color::Indexed(16);

    pub(super) fn of(piece: Piece, profile: &Profile) -> Self {
        let (look, colour) = (profile.look(piece), profile.colours[piece.side.index()]);
        let is_small = look.radius < Look::FULL_RADIUS;
        let is_white = colour == Colour::WHITE;
        Self {
            letter: profile.letter(piece),
            mark: look.mark.and_then(Self::sign),
            shapes: if is_small { Self::SMALL } else { Self::FULL },
            body: Self::colour(colour),
            ink: if is_white { Self::DEEP } else { Self::PALE },
        }
    }

    /// Every piece has its letter already, which is all that any other mark asks for.
    fn sign(mark: Mark) -> Option<char> {
        let signs = [(Mark::Crown, '♛'), (Mark::Ring, 'o')];
        signs.into_iter().find(|it| it.0 == mark).map(|it| it.1)
    }

    /// Whether `symbol` is part of a piece's body. Without colour, that only hides its letter.
    pub(super) fn is_body(symbol: &str) -> bool {
        "▐▌▟▙▜▛█▀▄▗▖▝▘".contains(symbol)
    }

    /// What a side's pieces are painted in.
    pub(super) fn colour(colour: Colour) -> Color {
        match colour {
            Colour::RED => Color::Indexed(160),
            Colour::BLUE => Color::Indexed(20),
            Colour::WHITE => Self::PALE,
            _ => Self::DEEP,
        }
    }

    /// The style of writing on it.
    pub(super) fn label(&self) -> Style {
        Style::new().fg(self.ink).bg(self.body)
    }

    /// Draws it over the square at `area`, which must be of one of the viewport's sizes.
    pub(super) fn draw(&self, area: Rect, buffer: &mut Buffer) {
        let shape = self.shapes[usize::from(area.height) - 1];
        let signs = shape.iter().flat_map(|row| row.chars());
        for (place, sign) in area.positions().zip(signs) {
            self.paint(&mut buffer[place], sign);
        }
    }

    fn paint(&self, cell: &mut Cell, sign: char) {
        let is_pale = self.body == Self::PALE;
        let jewel = if is_pale { Self::BRONZE } else { Self::GOLD };
        let (sign, style) = match (sign, self.mark) {
            (' ', _) => return,
            ('L', _) => (self.letter, self.label().add_modifier(Modifier::BOLD)),
            ('M', Some(mark)) => (mark, self.label().fg(jewel)),
            // Some fonts leave seams round a full block.
            ('M' | '█', _) => ('█', self.label().fg(self.body)),
            _ => (sign, Style::new().fg(self.body)),
        };
        cell.set_char(sign).set_style(style);
    }
}
