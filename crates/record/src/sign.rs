//! The signs that annotators put after a move.

use damson_core::{Profile, Side, excerpt};
use damson_text::{Message, message};
use std::fmt;

/// One of the usual judgements of a move, such as `!?`, or of the position after it, such as `±`.
/// It displays as books print it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sign {
    /// Its number as a glyph of PDN.
    pub(crate) glyph: u8,
    printed: &'static str,
    /// How it is typed in ASCII.
    pub typed: &'static str,
}

impl Sign {
    /// Those for a move and then those for a position, each from the best for the mover or for White.
    pub const ALL: [Self; 14] = [
        Self::new(3, "!!", "!!"),
        Self::new(1, "!", "!"),
        Self::new(5, "!?", "!?"),
        Self::new(6, "?!", "?!"),
        Self::new(2, "?", "?"),
        Self::new(4, "??", "??"),
        Self::new(18, "+−", "+-"),
        Self::new(16, "±", "+/-"),
        Self::new(14, "+=", "+="),
        Self::new(10, "=", "="),
        Self::new(13, "∞", "~"),
        Self::new(15, "=+", "=+"),
        Self::new(17, "∓", "-/+"),
        Self::new(19, "−+", "-+"),
    ];
    const LAST_OF_MOVES: u8 = 6;

    const fn new(glyph: u8, printed: &'static str, typed: &'static str) -> Self {
        Self {
            glyph,
            printed,
            typed,
        }
    }

    /// The one that a person has typed as `text`.
    ///
    /// # Errors
    ///
    /// If there is none. The error lists them.
    pub fn read(text: &str) -> Result<Self, Message> {
        let signs = Message::joined(Self::ALL.map(|sign| sign.typed), " ");
        Self::named(text).ok_or_else(|| message!("sign-unknown", typed = excerpt(text), signs))
    }

    /// The one that is typed or printed as `text`.
    pub(crate) fn named(text: &str) -> Option<Self> {
        let is_it = |sign: &Self| sign.typed == text || sign.printed == text;
        Self::ALL.into_iter().find(is_it)
    }

    /// The one for this numbered `glyph`. PDN has three for a level game, and two for each win.
    pub(crate) fn numbered(glyph: u8) -> Option<Self> {
        let usual = match glyph {
            11 | 12 => 10,
            20 | 21 => glyph - 2,
            _ => glyph,
        };
        Self::ALL.into_iter().find(|sign| sign.glyph == usual)
    }

    /// Whether it judges the move, and not the position.
    pub fn judges_move(self) -> bool {
        self.glyph <= Self::LAST_OF_MOVES
    }

    /// What it says in a game of `profile`, as a label.
    pub fn meaning(self, profile: &Profile) -> Message {
        let side = profile.colour(self.leader(profile));
        match self.glyph {
            1 => message!("sign-good"),
            2 => message!("sign-mistake"),
            3 => message!("sign-brilliant"),
            4 => message!("sign-blunder"),
            5 => message!("sign-interesting"),
            6 => message!("sign-dubious"),
            10 => message!("sign-level"),
            13 => message!("sign-unclear"),
            14 | 15 => message!("sign-slightly-better", side),
            16 | 17 => message!("sign-better", side),
            _ => message!("sign-winning", side),
        }
    }

    /// Who is ahead, if anyone is. In a game with no White, the first mover stands in for White.
    fn leader(self, profile: &Profile) -> Side {
        let white = profile.side_named("white").unwrap_or(Side::First);
        match self.glyph.is_multiple_of(2) {
            true => white,
            false => white.opponent(),
        }
    }
}

impl fmt::Display for Sign {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.printed)
    }
}
