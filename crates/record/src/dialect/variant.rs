//! The `Variant` tag, in which sites name the rules in their own words.

use crate::searchable;
use damson_draughts::Rules;

/// What a `Variant` tag says.
pub(super) enum Variant {
    /// Nothing about the rules, as `Standard` or `From Position`.
    Silent,
    Played(Rules),
    /// A game that is known to differ from all of ours.
    Lacking,
    Unknown,
}

impl Variant {
    const FILLERS: [&'static str; 12] = [
        "",
        "draughts",
        "checkers",
        "standard",
        "normal",
        "none",
        "from",
        "position",
        "fromposition",
        "8x8",
        "10x10",
        "12x12",
    ];
    /// Some are ours when they stand alone, but not as in `Russian antidraughts`.
    const LACKING: [&'static str; 17] = [
        "antidraughts",
        "armenian",
        "breakthrough",
        "brkthru",
        "dameo",
        "frisian",
        "frysk",
        "ghanaian",
        "giveaway",
        "gothic",
        "jamaican",
        "losing",
        "portuguese",
        "spantsiretti",
        "suicide",
        "thai",
        "turkish",
    ];

    pub(super) fn read(text: &str) -> Self {
        let text = searchable(text);
        let words = text.split(|sign: char| !sign.is_ascii_alphanumeric());
        let words = Vec::from_iter(words.filter(|word| !Self::FILLERS.contains(word)));
        let name = match words[..] {
            [] => return Self::Silent,
            ["brkthru"] => "breakthrough",
            [name] if Rules::named(name).is_some() => name,
            _ if words.iter().any(|word| Self::LACKING.contains(word)) => return Self::Lacking,
            ["american"] | ["american", "english"] | ["english", "american"] => "english",
            ["american", "pool"] => "pool",
            ["polish"] => "international",
            [name] => name,
            _ => return Self::Unknown,
        };
        Rules::named(name).map_or(Self::Unknown, Self::Played)
    }

    /// Whether a record under `rules` would be read under others if it kept this tag.
    pub(super) fn overrules(&self, rules: Rules) -> bool {
        matches!(self, Self::Played(it) if it.has_one_size() && it.name() != rules.name())
    }
}
