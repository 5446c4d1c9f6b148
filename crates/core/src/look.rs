//! How players and pieces are shown.

use damson_text::{Message, Worded, message};
use std::fmt;

/// A colour as red, green and blue. It displays as `#RRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgb(pub u8, pub u8, pub u8);

impl fmt::Display for Rgb {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "#{:02X}{:02X}{:02X}", self.0, self.1, self.2)
    }
}

/// The colour that a player's pieces have and the player is called by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour {
    name: &'static str,
    rgb: Rgb,
}

impl Colour {
    /// Red.
    pub const RED: Self = Self::new("Red", Rgb(255, 0, 0));
    /// Blue.
    pub const BLUE: Self = Self::new("Blue", Rgb(0, 0, 255));
    /// White.
    pub const WHITE: Self = Self::new("White", Rgb(255, 255, 255));
    /// Black.
    pub const BLACK: Self = Self::new("Black", Rgb(0, 0, 0));

    const fn new(name: &'static str, rgb: Rgb) -> Self {
        Self { name, rgb }
    }

    /// Its name in English, with a capital, as records and options have it.
    pub const fn name(self) -> &'static str {
        self.name
    }

    /// The capital that its name starts with.
    pub const fn initial(self) -> char {
        self.name.as_bytes()[0] as char
    }

    /// The colour itself.
    pub const fn rgb(self) -> Rgb {
        self.rgb
    }
}

impl Worded for Colour {
    fn message(&self) -> Message {
        match *self {
            Self::RED => message!("side-red"),
            Self::BLUE => message!("side-blue"),
            Self::WHITE => message!("side-white"),
            _ => message!("side-black"),
        }
    }
}

/// A sign on a piece, for displays that can draw one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// The sign of a king.
    Crown,
    /// A ring inside the piece's edge.
    Ring,
    /// The piece's own letter.
    Letter,
}

/// How a kind of piece is named and drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Look {
    /// What players call it, in lower case: "king", "light stone". Its entry has the attributes
    /// `indefinite` and `plural`.
    pub name: Message,
    /// Its letter for each side, by [`Side::index`](crate::Side::index).
    pub letters: [char; 2],
    /// The radius of its disc, where a square is [`Look::SQUARE`] wide.
    pub radius: u8,
    /// The sign on its disc.
    pub mark: Option<Mark>,
}

impl Look {
    /// The width of a square, in the units of [`Look::radius`].
    pub const SQUARE: u8 = 20;
    /// The radius of an ordinary piece.
    pub const FULL_RADIUS: u8 = 8;

    /// An unmarked disc of the ordinary size. `name` must be in lower case and safe to print.
    pub fn new(name: impl Into<String>, letters: [char; 2]) -> Self {
        let name = name.into();
        let has_vowel = name.starts_with(['a', 'e', 'i', 'o', 'u']);
        Self::worded(message!("piece-from-outside", name, has_vowel), letters)
    }

    /// The same, with a `name` from the catalogue.
    pub fn worded(name: Message, letters: [char; 2]) -> Self {
        Self {
            name,
            letters,
            radius: Self::FULL_RADIUS,
            mark: None,
        }
    }

    /// The same with another radius, which should be at most half of [`Look::SQUARE`].
    pub fn with_radius(self, radius: u8) -> Self {
        Self { radius, ..self }
    }

    /// The same with `mark` on it.
    pub fn with_mark(self, mark: Mark) -> Self {
        let mark = Some(mark);
        Self { mark, ..self }
    }
}
