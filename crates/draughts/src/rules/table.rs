//! The rule sets that may be played on any board.

use super::Priority::{KingEarliest, MostKings, MostPieces, WithKing};
use super::{Crowning, DrawRule, Ending, Lines, Pdn, Rules};
use damson_core::{Colour, Draws, Goal, Notation, Numbering};
use damson_text::message;

impl Rules {
    /// Every rule set: casual, which is the default, then the official ones, and then the variants
    /// that have one board.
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
        Self::FRISIAN,
        Self::FRYSK,
        Self::ANTIDRAUGHTS,
        Self::BREAKTHROUGH,
        Self::TURKISH,
    ];

    const CASUAL: Self = Self {
        name: "casual",
        summary: &message!("checkers-casual"),
        aliases: &[],
        is_common: true,
        networks: &[(8, "casual"), (10, "casual-10"), (12, "casual-12")],
        repetition: Draws::ByClaim,
        compulsory: false,
        draws: &[],
        pdn: Pdn::NONE,
        notation: Notation::Coordinates,
        ..Self::ENGLISH
    };

    const ENGLISH: Self = Self {
        name: "english",
        summary: &message!("checkers-english"),
        aliases: &["american", "british", "straight", "us", "uk", "acf", "wcdf"],
        is_common: true,
        networks: &[(8, "english")],
        has_one_size: false,
        has_one_row: false,
        lines: Lines::Diagonal,
        goal: Goal::Capture,
        repetition: Draws::Automatic,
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
        pdn: Pdn::numbered(21),
        notation: Notation::Numbers,
        numbering: Some(Numbering::FromBottomRight),
        mirrored: false,
    };

    pub(super) const INTERNATIONAL: Self = Self {
        name: "international",
        summary: &message!("checkers-international"),
        aliases: &["polish", "fmjd", "dutch", "dammen", "intl"],
        is_common: true,
        networks: &[(8, "russian"), (10, "international"), (12, "canadian")],
        side: 10,
        colours: [Colour::WHITE, Colour::BLACK],
        men_capture_back: true,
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
        pdn: Pdn::numbered(20).two_points(),
        numbering: Some(Numbering::FromTopLeft),
        ..Self::ENGLISH
    };

    const BRAZILIAN: Self = Self {
        name: "brazilian",
        summary: &message!("checkers-brazilian"),
        aliases: &["brasilian", "brazil"],
        is_common: false,
        side: 8,
        draws: &[
            DrawRule::after(20, Ending::NoProgress),
            DrawRule::after(5, Ending::UpToTwoEach),
            DrawRule::after(5, Ending::LongDiagonal),
        ],
        edition: 2,
        pdn: Pdn::numbered(26),
        notation: Notation::Coordinates,
        ..Self::INTERNATIONAL
    };

    const CANADIAN: Self = Self {
        name: "canadian",
        summary: &message!("checkers-canadian"),
        aliases: &[],
        is_common: false,
        side: 12,
        pdn: Pdn::numbered(27).two_points(),
        ..Self::INTERNATIONAL
    };

    const RUSSIAN: Self = Self {
        name: "russian",
        summary: &message!("checkers-russian"),
        aliases: &["shashki", "шашки"],
        is_common: true,
        networks: &[(8, "russian")],
        side: 8,
        priorities: &[],
        crowning: Crowning::AtOnce,
        draws: &[
            DrawRule::after(15, Ending::NoProgress),
            DrawRule::after(15, Ending::KingsAtLeast(3)),
            DrawRule::after(30, Ending::SameForces { least: 4, most: 5 }),
            DrawRule::after(60, Ending::SameForces { least: 6, most: 7 }),
            DrawRule::after(5, Ending::KingAndUpTo(2)),
            DrawRule::after(5, Ending::LongDiagonal),
        ],
        edition: 1,
        pdn: Pdn::numbered(25),
        notation: Notation::Coordinates,
        ..Self::INTERNATIONAL
    };

    const POOL: Self = Self {
        name: "pool",
        summary: &message!("checkers-pool"),
        aliases: &["american pool"],
        is_common: false,
        networks: &[(8, "russian")],
        side: 8,
        colours: [Colour::BLACK, Colour::WHITE],
        priorities: &[],
        draws: &[
            DrawRule::after(30, Ending::NoProgress),
            DrawRule::after(13, Ending::HuntedKing),
        ],
        edition: 2,
        pdn: Pdn::numbered(23),
        numbering: Some(Numbering::FromBottomRight),
        ..Self::INTERNATIONAL
    };

    const ITALIAN: Self = Self {
        name: "italian",
        summary: &message!("checkers-italian"),
        aliases: &["dama italiana"],
        is_common: false,
        networks: &[(8, "english")],
        colours: [Colour::WHITE, Colour::BLACK],
        men_take_kings: false,
        priorities: &[MostPieces, WithKing, MostKings, KingEarliest],
        pdn: Pdn::numbered(22),
        numbering: Some(Numbering::FromTopLeft),
        mirrored: true,
        ..Self::ENGLISH
    };

    const SPANISH: Self = Self {
        name: "spanish",
        summary: &message!("checkers-spanish"),
        aliases: &["damas españolas"],
        is_common: false,
        networks: &[(8, "russian")],
        colours: [Colour::WHITE, Colour::BLACK],
        flying_kings: true,
        priorities: &[MostPieces, MostKings],
        draws: &[
            DrawRule::after(20, Ending::NoProgress),
            DrawRule::after(12, Ending::KingsFromLongDiagonal),
        ],
        edition: 2,
        pdn: Pdn::numbered(24),
        mirrored: true,
        ..Self::ENGLISH
    };

    const CZECH: Self = Self {
        name: "czech",
        summary: &message!("checkers-czech"),
        aliases: &[],
        is_common: false,
        networks: &[(8, "russian")],
        side: 8,
        men_capture_back: false,
        priorities: &[WithKing],
        crowning: Crowning::EndsMove,
        draws: &[
            DrawRule::after(15, Ending::Kings(3)),
            DrawRule::after(15, Ending::NoProgress),
            DrawRule::after(5, Ending::KingAndUpTo(2)),
            DrawRule::after(5, Ending::LongDiagonalAgainstKings),
        ],
        edition: 2,
        pdn: Pdn::numbered(29),
        notation: Notation::Coordinates,
        ..Self::INTERNATIONAL
    };
}
