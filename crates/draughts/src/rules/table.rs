//! The rule sets.

use super::Priority::{KingEarliest, MostKings, MostPieces, WithKing};
use super::{Crowning, DrawRule, Ending, Rules};
use damson_core::{Colour, Notation, Numbering};

impl Rules {
    /// Every rule set: casual, which is the default, and then the official ones.
    pub const ALL: &'static [Self] = &[
        Self::CASUAL,
        Self::ENGLISH,
        Self::INTERNATIONAL,
        Self::BRAZILIAN,
        Self::CANADIAN,
        Self::RUSSIAN,
        Self::POOL,
        Self::ITALIAN,
        Self::SPANISH,
        Self::CZECH,
    ];

    const CASUAL: Self = Self {
        name: "casual",
        summary: "Kitchen-table checkers: capturing is optional, and you may stop after any jump.",
        compulsory: false,
        draws: &[],
        game_type: None,
        notation: Notation::Coordinates,
        ..Self::ENGLISH
    };

    const ENGLISH: Self = Self {
        name: "english",
        summary: "American checkers: you must capture, men go forward only, kings step one square.",
        side: 8,
        colours: [Colour::RED, Colour::WHITE],
        compulsory: true,
        men_capture_back: false,
        men_take_kings: true,
        flying_kings: false,
        priorities: &[],
        crowning: Crowning::EndsMove,
        draws: &[DrawRule::after(40, Ending::NoProgress)],
        edition: 1,
        game_type: Some(21),
        notation: Notation::Numbers,
        numbering: Numbering::FromBottomRight,
        mirrored: false,
    };

    const INTERNATIONAL: Self = Self {
        name: "international",
        summary: "The 10x10 game: men capture backward, kings fly, and you must take the most.",
        side: 10,
        colours: [Colour::WHITE, Colour::BLACK],
        compulsory: true,
        men_capture_back: true,
        men_take_kings: true,
        flying_kings: true,
        priorities: &[MostPieces],
        crowning: Crowning::OnlyAtEnd,
        draws: &[
            DrawRule::after(25, Ending::NoProgress),
            DrawRule::after(16, Ending::KingAndUpTo(3)),
            DrawRule::after(5, Ending::KingAndUpTo(2)),
            DrawRule::after(5, Ending::LongDiagonalAlone),
        ],
        edition: 2,
        game_type: Some(20),
        notation: Notation::Numbers,
        numbering: Numbering::FromTopLeft,
        mirrored: false,
    };

    const BRAZILIAN: Self = Self {
        name: "brazilian",
        summary: "The international game on an 8x8 board.",
        side: 8,
        draws: Self::RUSSIAN.draws,
        edition: 1,
        game_type: Some(26),
        notation: Notation::Coordinates,
        ..Self::INTERNATIONAL
    };

    const CANADIAN: Self = Self {
        name: "canadian",
        summary: "The international game on a 12x12 board.",
        side: 12,
        game_type: Some(27),
        ..Self::INTERNATIONAL
    };

    const RUSSIAN: Self = Self {
        name: "russian",
        summary: "Flying kings and a free choice of capture; a man is crowned even in mid-capture.",
        side: 8,
        priorities: &[],
        crowning: Crowning::AtOnce,
        draws: &[
            DrawRule::after(15, Ending::NoProgress),
            DrawRule::after(15, Ending::KingsAtLeast(3)),
            DrawRule::after(30, Ending::SameForces(4, 5)),
            DrawRule::after(60, Ending::SameForces(6, 7)),
            DrawRule::after(5, Ending::KingAndUpTo(2)),
            DrawRule::after(5, Ending::LongDiagonal),
        ],
        edition: 1,
        game_type: Some(25),
        notation: Notation::Coordinates,
        ..Self::INTERNATIONAL
    };

    const POOL: Self = Self {
        name: "pool",
        summary: "American pool: men capture backward, kings fly, and you choose your capture.",
        side: 8,
        colours: [Colour::BLACK, Colour::WHITE],
        priorities: &[],
        draws: &[
            DrawRule::after(30, Ending::NoProgress),
            DrawRule::after(13, Ending::ThreeKings),
        ],
        edition: 1,
        game_type: Some(23),
        numbering: Numbering::FromBottomRight,
        ..Self::INTERNATIONAL
    };

    const ITALIAN: Self = Self {
        name: "italian",
        summary: "Men cannot take kings, and strict priorities decide which capture you must make.",
        colours: [Colour::WHITE, Colour::BLACK],
        men_take_kings: false,
        priorities: &[MostPieces, WithKing, MostKings, KingEarliest],
        game_type: Some(22),
        numbering: Numbering::FromTopLeft,
        mirrored: true,
        ..Self::ENGLISH
    };

    const SPANISH: Self = Self {
        name: "spanish",
        summary: "Men go forward only and kings fly; take the most pieces, then the most kings.",
        colours: [Colour::WHITE, Colour::BLACK],
        flying_kings: true,
        priorities: &[MostPieces, MostKings],
        draws: &[DrawRule::after(20, Ending::NoProgress)],
        game_type: Some(24),
        mirrored: true,
        ..Self::ENGLISH
    };

    const CZECH: Self = Self {
        name: "czech",
        summary: "Men go forward only and kings fly; a king's capture comes before a man's.",
        side: 8,
        men_capture_back: false,
        priorities: &[WithKing],
        crowning: Crowning::EndsMove,
        draws: &[
            DrawRule::after(15, Ending::ThreeKings),
            DrawRule::after(15, Ending::NoProgress),
            DrawRule::after(5, Ending::KingAndUpTo(2)),
            DrawRule::after(5, Ending::LongDiagonalAgainstKings),
        ],
        edition: 2,
        game_type: Some(29),
        notation: Notation::Coordinates,
        ..Self::INTERNATIONAL
    };
}
