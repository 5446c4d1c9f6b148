//! How a rule set is written in PDN.

use super::Rules;
use damson_core::{Inference, Notation, Numbering, Side};

/// A rule set's part of the standard, or of the habits of the sites that play it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pdn {
    pub(crate) game_type: Option<u8>,
    /// The `Variant` tag of a rule set whose GameType the standard lacks.
    pub(crate) variant: Option<&'static str>,
    /// Whether a win is written 2-0.
    pub(crate) has_two_points: bool,
    pub(crate) inference: Inference,
}

impl Pdn {
    /// For rules that other programs do not know.
    pub(super) const NONE: Self = Self {
        game_type: None,
        inference: Inference::Never,
        ..Self::numbered(0)
    };

    pub(super) const fn numbered(game_type: u8) -> Self {
        Self {
            game_type: Some(game_type),
            variant: None,
            has_two_points: false,
            inference: Inference::Usual,
        }
    }

    pub(super) const fn two_points(mut self) -> Self {
        self.has_two_points = true;
        self
    }

    pub(super) const fn inferred(mut self, inference: Inference) -> Self {
        self.inference = inference;
        self
    }

    /// For a game that sites number and `tag` in their own way, and score out of two points.
    pub(super) const fn variant(game_type: u8, tag: &'static str) -> Self {
        Self {
            variant: Some(tag),
            ..Self::numbered(game_type).two_points()
        }
    }
}

impl Rules {
    /// Its PDN GameType on a board of `side` rows, as in `20,W,10,10,N2,0`, or the number alone if
    /// it has a [`Rules::variant_tag`]. Casual and house rules have none.
    /// `side` is written as it is given, so it should be 8, 10 or 12.
    pub fn game_type(&self, side: usize) -> Option<String> {
        let first = match self.white() {
            Side::First => 'W',
            Side::Second => 'B',
        };
        let notation = match (self.notation, self.numbering) {
            (Notation::Numbers, Some(Numbering::FromBottomRight)) => "N1",
            (Notation::Numbers, _) => "N2",
            _ => "A0",
        };
        let (number, mirrored) = (self.pdn.game_type?, u8::from(self.mirrored));
        Some(match self.pdn.variant {
            Some(_) => number.to_string(),
            None => format!("{number},{first},{side},{side},{notation},{mirrored}"),
        })
    }

    /// The `Variant` tag that goes with a GameType that is not the standard's.
    pub const fn variant_tag(&self) -> Option<&'static str> {
        self.pdn.variant
    }

    /// Whether a win is written 2-0, and not 1-0.
    pub const fn has_two_points(&self) -> bool {
        self.pdn.has_two_points
    }

    /// Whether a record needs a FEN even from the usual start, which other programs do not know.
    pub const fn needs_fen(&self) -> bool {
        self.has_one_row
    }
}
