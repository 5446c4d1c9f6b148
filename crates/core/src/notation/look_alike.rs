//! Signs of other scripts that pass for those of a move.

use crate::{NotationError, excerpt};

/// A sign that is taken for an ASCII one.
struct LookAlike {
    script: &'static str,
    plain: char,
}

impl LookAlike {
    /// A script, some of its letters, and the Latin letter that each looks like.
    const LETTERS: [[&str; 3]; 4] = [
        ["Cyrillic", "аьсԁеһіјкорѕху", "abcdehijkopsxy"],
        ["Cyrillic", "АВСЕНІЈКМОРЅТХУ", "ABCEHIJKMOPSTXY"],
        ["Greek", "αϲεικνορυχ", "aceikvopux"],
        ["Greek", "ΑΒϹΕΖΗΙΚΜΝΟΡΤΥΧ", "ABCEZHIKMNOPTYX"],
    ];
    /// The distance from ASCII to its full-width forms.
    const WIDENING: u32 = 0xFEE0;

    fn of(sign: char) -> Option<Self> {
        let among = |[script, letters, latin]: [&'static str; 3]| {
            let mut pairs = letters.chars().zip(latin.chars());
            let (_, plain) = pairs.find(|(letter, _)| *letter == sign)?;
            Some(Self { script, plain })
        };
        Self::full_width(sign).or_else(|| Self::LETTERS.into_iter().find_map(among))
    }

    fn full_width(sign: char) -> Option<Self> {
        let plain = char::from_u32(u32::from(sign).checked_sub(Self::WIDENING)?)?;
        let script = "full-width";
        plain.is_ascii_graphic().then_some(Self { script, plain })
    }
}

/// `text` with the ASCII sign in the place of each look-alike.
pub(super) fn replaced(text: &str) -> String {
    let plain = |sign| LookAlike::of(sign).map_or(sign, |it| it.plain);
    text.chars().map(plain).collect()
}

/// The error that names the first look-alike in `text`, if it has one, and offers what was `meant`.
pub(super) fn error(text: &str, meant: &str) -> Option<NotationError> {
    let error = |typed| {
        let LookAlike { script, plain } = LookAlike::of(typed)?;
        Some(NotationError::LookAlike {
            typed,
            script,
            plain,
            meant: excerpt(meant),
        })
    };
    text.chars().find_map(error)
}
