//! What a rule set consists of.

mod articles;
mod draw;
mod priority;
mod table;
mod white_first;

pub(crate) use draw::{DrawRule, Ending};
pub(crate) use priority::{Haul, Priority, Ranking};

use damson_core::{Colour, Notation, Numbering, Side};

/// What happens to a man that reaches the far row in the middle of a capture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Crowning {
    /// It is crowned and the move ends.
    EndsMove,
    /// It stays a man unless the move ends there.
    OnlyAtEnd,
    /// It is crowned and goes on as a king.
    AtOnce,
}

/// One rule set, as a row of data. [`Rules::ALL`] lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub(crate) name: &'static str,
    pub(crate) summary: &'static str,
    pub(crate) side: usize,
    /// The first mover's colour, then the other's.
    pub(crate) colours: [Colour; 2],
    /// Whether a capture must be made, and finished.
    pub(crate) compulsory: bool,
    pub(crate) men_capture_back: bool,
    pub(crate) men_take_kings: bool,
    pub(crate) flying_kings: bool,
    /// What decides between captures, the weightiest first.
    pub(crate) priorities: &'static [Priority],
    pub(crate) crowning: Crowning,
    /// A rule set with none has draws by claim.
    pub(crate) draws: &'static [DrawRule],
    pub(crate) edition: u8,
    pub(crate) game_type: Option<u8>,
    pub(crate) notation: Notation,
    pub(crate) numbering: Numbering,
    /// Whether the bottom-left square is light.
    pub(crate) mirrored: bool,
}

impl Rules {
    /// The rule set called `name`, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        let is_named = |rules: &Self| rules.name.eq_ignore_ascii_case(name.trim());
        Self::ALL.iter().copied().find(is_named)
    }

    /// Its name, in lower case.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// The number of rows and columns of its own board.
    pub const fn side(&self) -> usize {
        self.side
    }

    /// From 1. It goes up when a ruling is corrected, so that what was worked out under the old one
    /// can be told apart.
    pub const fn edition(&self) -> u8 {
        self.edition
    }

    /// Whether kings move any distance.
    pub const fn has_flying_kings(&self) -> bool {
        self.flying_kings
    }

    /// Whether a capture must be made, and finished.
    pub const fn is_capture_compulsory(&self) -> bool {
        self.compulsory
    }

    /// The side that FEN, PDN and Hub call White. They call the other one Black, even if it is Red.
    pub fn white(&self) -> Side {
        if self.colours[0] == Colour::WHITE {
            Side::First
        } else {
            Side::Second
        }
    }

    /// Its PDN GameType on a board of `side` rows, as in `20,W,10,10,N2,0`. Casual has none.
    /// `side` is written as it is given, so it should be 8, 10 or 12.
    pub fn game_type(&self, side: usize) -> Option<String> {
        let first = if self.white() == Side::First {
            'W'
        } else {
            'B'
        };
        let notation = match (self.notation, self.numbering) {
            (Notation::Numbers, Numbering::FromBottomRight) => "N1",
            (Notation::Numbers, _) => "N2",
            _ => "A0",
        };
        let (number, mirrored) = (self.game_type?, u8::from(self.mirrored));
        Some(format!(
            "{number},{first},{side},{side},{notation},{mirrored}"
        ))
    }
}
