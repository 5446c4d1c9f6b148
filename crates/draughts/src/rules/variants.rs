//! The rule sets that are played on their own board only.

use super::Priority::{MostValue, WithKing};
use super::{DrawRule, Ending, Lines, Pdn, Rules};
use damson_core::Inference::{LastResort, Never};
use damson_core::{Goal, Notation};
use damson_text::message;

impl Rules {
    /// What all of them share.
    const VARIANT: Self = Self {
        aliases: &[],
        is_common: false,
        networks: &[],
        has_one_size: true,
        draws: &[],
        edition: 1,
        ..Self::INTERNATIONAL
    };

    pub(super) const FRISIAN: Self = Self {
        name: "frisian",
        summary: &message!("checkers-frisian"),
        aliases: &["fries", "fries dammen"],
        networks: &[(10, "frisian")],
        lines: Lines::Frisian,
        priorities: &[MostValue, WithKing],
        draws: &[
            DrawRule::after(7, Ending::Kings(2)),
            DrawRule::after(2, Ending::Kings(1)),
            DrawRule::after(25, Ending::NoProgress),
        ],
        pdn: Pdn::numbered(40).two_points().inferred(LastResort),
        ..Self::VARIANT
    };

    pub(super) const FRYSK: Self = Self {
        name: "frysk",
        summary: &message!("checkers-frysk"),
        aliases: &["frysk!"],
        has_one_row: true,
        pdn: Pdn::variant(97, "Frysk!").inferred(LastResort),
        ..Self::FRISIAN
    };

    pub(super) const ANTIDRAUGHTS: Self = Self {
        name: "antidraughts",
        summary: &message!("checkers-antidraughts"),
        aliases: &["losing", "anti"],
        networks: &[(10, "antidraughts")],
        goal: Goal::GiveAway,
        pdn: Pdn::variant(98, "Antidraughts").inferred(Never),
        ..Self::VARIANT
    };

    pub(super) const BREAKTHROUGH: Self = Self {
        name: "breakthrough",
        summary: &message!("checkers-breakthrough"),
        aliases: &["bt", "brkthru"],
        networks: &[(10, "breakthrough")],
        goal: Goal::Crown,
        pdn: Pdn::variant(96, "Breakthrough").inferred(Never),
        ..Self::VARIANT
    };

    pub(super) const TURKISH: Self = Self {
        name: "turkish",
        summary: &message!("checkers-turkish"),
        aliases: &["türk daması"],
        networks: &[(8, "turkish")],
        side: 8,
        lines: Lines::Turkish,
        men_capture_back: false,
        draws: &[
            DrawRule::after(50, Ending::NoAdvance),
            DrawRule::after(0, Ending::OneEach),
        ],
        pdn: Pdn::numbered(30).inferred(LastResort),
        notation: Notation::Coordinates,
        numbering: None,
        ..Self::VARIANT
    };
}
