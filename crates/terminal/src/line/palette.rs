//! The colours of the line front end.

use anstyle::{Ansi256Color, AnsiColor, Color, Style};
use damson_core::Colour;
use damson_play::Ink;

/// What a square has to do with the last hop, or with a drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Accent {
    None,
    /// The piece left it or landed on it.
    Path,
    /// A piece was removed from it.
    Victim,
    /// An arrow or a ring is drawn over it.
    Drawn(Ink),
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
    const GREEN_INK: [u8; 2] = [120, 28];
    const RED_INK: [u8; 2] = [217, 88];
    const BLUE_INK: [u8; 2] = [117, 25];
    const YELLOW_INK: [u8; 2] = [228, 94];
    const RED: [u8; 2] = [124, 210];
    const BLUE: [u8; 2] = [19, 81];
    const WHITE: [u8; 2] = [240, 231];
    /// Black pieces stand on black squares, so there they are amber.
    const BLACK: [u8; 2] = [16, 214];
    const SIGN: [u8; 2] = [16, 231];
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

    /// The sign of a drawing.
    pub(super) fn sign(self) -> Style {
        self.pick(Self::SIGN).on(self.background()).bold()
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
            Accent::Drawn(Ink::Green) => self.pick(Self::GREEN_INK),
            Accent::Drawn(Ink::Red) => self.pick(Self::RED_INK),
            Accent::Drawn(Ink::Blue) => self.pick(Self::BLUE_INK),
            Accent::Drawn(Ink::Yellow) => self.pick(Self::YELLOW_INK),
        }
    }

    fn pick(self, pair: [u8; 2]) -> Color {
        Ansi256Color(pair[usize::from(self.dark)]).into()
    }
}
