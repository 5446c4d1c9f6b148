//! What a rule set consists of.

mod articles;
mod draw;
mod house;
mod pdn;
mod priority;
mod table;
mod variants;
mod white_first;

pub(crate) use articles::kind_name;
pub(crate) use draw::{DrawRule, Ending};
pub(crate) use house::Toggle;
pub(crate) use pdn::Pdn;
pub(crate) use priority::{Haul, Priority, Ranking};

use damson_core::{Colour, Draws, Goal, Mix, Notation, Numbering, Profile, Side};
use damson_text::{Message, Worded};

/// What happens to a man that reaches the far row in the middle of a capture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Worded)]
#[worded("article-crowning")]
pub(crate) enum Crowning {
    /// It is crowned and the move ends.
    EndsMove,
    /// It stays a man unless the move ends there.
    OnlyAtEnd,
    /// It is crowned and goes on as a king.
    AtOnce,
}

/// The lines that pieces move and capture along.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lines {
    Diagonal,
    /// Captures go along the dark squares of rows and columns too, and a king's steps are limited.
    Frisian,
    /// Rows and columns only, on all the squares. Victims leave the board as they are jumped.
    Turkish,
}

/// One rule set, as a row of data. [`Rules::ALL`] lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub(crate) name: &'static str,
    pub(crate) summary: &'static Message,
    /// What else people call it. "Dama" and "damas" are left out, as each means several.
    pub(crate) aliases: &'static [&'static str],
    /// Whether a short menu offers it.
    pub(crate) is_common: bool,
    pub(crate) side: usize,
    /// Whether it is played on its own board alone.
    pub(crate) has_one_size: bool,
    /// Whether men start on the back row alone.
    pub(crate) has_one_row: bool,
    pub(crate) lines: Lines,
    pub(crate) goal: Goal,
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
    pub(crate) repetition: Draws,
    pub(crate) draws: &'static [DrawRule],
    pub(crate) edition: u8,
    pub(crate) pdn: Pdn,
    /// The weights that the engine uses on a board of each side. On any other it has none.
    pub(crate) networks: &'static [(usize, &'static str)],
    pub(crate) notation: Notation,
    pub(crate) numbering: Option<Numbering>,
    /// Whether the bottom-left square is light.
    pub(crate) mirrored: bool,
}

impl Rules {
    /// The name of the game.
    pub(crate) const GAME: &'static str = "Checkers";

    /// The rule set called `name`, in any letter case, or the [`Mix`] of one with house rules.
    pub fn named(name: &str) -> Option<Self> {
        let mix = Mix::read(name.trim());
        let is_named = |rules: &&Self| rules.name.eq_ignore_ascii_case(&mix.base);
        Self::ALL.iter().find(is_named)?.changed(&mix).ok()
    }

    /// The rules of a game with this `profile`, if that is draughts.
    pub fn of(profile: &Profile) -> Option<Self> {
        if profile.game != Self::GAME {
            return None;
        }
        let rules = Self::named(&profile.rules)?;
        let is_turned = profile.colours[0] == Colour::WHITE && rules.white() != Side::First;
        match is_turned {
            true => Some(rules.with_white_first()),
            false => Some(rules),
        }
    }

    /// Its name in lower case, without any house rules. It displays with them.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// The number of rows and columns of its own board.
    pub const fn side(&self) -> usize {
        self.side
    }

    /// Whether it is played on its own board alone.
    pub const fn has_one_size(&self) -> bool {
        self.has_one_size
    }

    /// Whether it may be played on a board of `side` rows.
    pub const fn fits(&self, side: usize) -> bool {
        side == self.side || !self.has_one_size && matches!(side, 8 | 10 | 12)
    }

    /// What wins.
    pub const fn goal(&self) -> Goal {
        self.goal
    }

    /// Whether play is along rows and columns on all the squares, where men step sideways too.
    pub const fn is_orthogonal(&self) -> bool {
        matches!(self.lines, Lines::Turkish)
    }

    /// Whether pieces capture along rows and columns, be that as well as the diagonals or instead.
    pub const fn captures_straight(&self) -> bool {
        !matches!(self.lines, Lines::Diagonal)
    }

    /// Whether a side that has a man may step with one king only a few times running. A position
    /// then holds more than its pieces.
    pub const fn limits_king_steps(&self) -> bool {
        matches!(self.lines, Lines::Frisian)
    }

    /// The name of the engine's weights for a board of `side` rows, if it has any.
    pub fn network(&self, side: usize) -> Option<&'static str> {
        let mut networks = self.networks.iter();
        networks.find_map(|(board, name)| (*board == side).then_some(*name))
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
}
