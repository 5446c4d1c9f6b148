//! Signs of other scripts that pass for those of a move.

use crate::{NotationError, excerpt};
use damson_text::Worded;

/// A kind of sign that is not ASCII.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Worded)]
#[worded("script")]
pub enum Script {
    /// Russian's letters.
    Cyrillic,
    /// Greek's.
    Greek,
    /// The wide forms of East Asian keyboards.
    FullWidth,
}

/// A sign that is taken for an ASCII one.
struct LookAlike {
    script: Script,
    plain: char,
}

impl LookAlike {
    /// A script, some of its letters, and the Latin letter that each looks like.
    const LETTERS: [(Script, &str, &str); 4] = [
        (Script::Cyrillic, "аьсԁеһіјкорѕху", "abcdehijkopsxy"),
        (Script::Cyrillic, "АВСЕНІЈКМОРЅТХУ", "ABCEHIJKMOPSTXY"),
        (Script::Greek, "αϲεικνορυχ", "aceikvopux"),
        (Script::Greek, "ΑΒϹΕΖΗΙΚΜΝΟΡΤΥΧ", "ABCEZHIKMNOPTYX"),
    ];
    /// The distance from ASCII to its full-width forms.
    const WIDENING: u32 = 0xFEE0;

    fn of(sign: char) -> Option<Self> {
        let among = |(script, letters, latin): (Script, &str, &str)| {
            let mut pairs = letters.chars().zip(latin.chars());
            let (_, plain) = pairs.find(|(letter, _)| *letter == sign)?;
            Some(Self { script, plain })
        };
        Self::full_width(sign).or_else(|| Self::LETTERS.into_iter().find_map(among))
    }

    fn full_width(sign: char) -> Option<Self> {
        let plain = char::from_u32(u32::from(sign).checked_sub(Self::WIDENING)?)?;
        let script = Script::FullWidth;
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
    let typed = text.chars().find(|sign| LookAlike::of(*sign).is_some())?;
    let LookAlike { script, plain } = LookAlike::of(typed)?;
    Some(NotationError::LookAlike {
        typed,
        script,
        plain,
        meant: excerpt(meant),
    })
}
