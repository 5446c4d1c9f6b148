//! The colours of the line front end.

use anstyle::{Ansi256Color, AnsiColor, Color, Style};
use damson_core::Colour;

/// What a square has to do with the last hop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Accent {
    None,
    /// The piece left it or landed on it.
    Path,
    /// A piece was removed from it.
    Victim,
}

/// The styles of one square.
///
/// Inks come from the fixed part of the 256-colour table, because themes redefine the first
/// sixteen, and each is chosen for the brightness of the square under it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Palette {
    pub(super) dark: bool,
    pub(super) accent: Accent,
}

impl Palette {
    // Each pair is for a light square, then a dark one.
    const PATH: [u8; 2] = [151, 22];
    const VICTIM: [u8; 2] = [210, 124];
    const RED: [u8; 2] = [124, 210];
    const BLUE: [u8; 2] = [19, 81];
    const WHITE: [u8; 2] = [240, 231];
    /// Black pieces stand on black squares, so there they are amber.
    const BLACK: [u8; 2] = [16, 214];
    const FAINT: [u8; 2] = [240, 245];

    /// The bar before the square, which is hidden so that the squares meet as on a real board.
    pub(super) fn bar(self) -> Style {
        self.background().on(self.background())
    }

    pub(super) fn piece(self, colour: Colour) -> Style {
        let inks = match colour {
            Colour::RED => Self::RED,
            Colour::BLUE => Self::BLUE,
            Colour::WHITE => Self::WHITE,
            _ => Self::BLACK,
        };
        self.pick(inks).on(self.background()).bold()
    }

    /// An empty square, which may show its number.
    pub(super) fn empty(self) -> Style {
        self.pick(Self::FAINT).on(self.background())
    }

    fn background(self) -> Color {
        match self.accent {
            Accent::None if self.dark => AnsiColor::Black.into(),
            Accent::None => AnsiColor::White.into(),
            Accent::Path => self.pick(Self::PATH),
            Accent::Victim => self.pick(Self::VICTIM),
        }
    }

    fn pick(self, pair: [u8; 2]) -> Color {
        Ansi256Color(pair[usize::from(self.dark)]).into()
    }
}
