//! Judgements on a move.

use crate::Sign;
use std::fmt;

/// A move's strength, such as `!`, `?!` or `(?)`, or a numbered glyph, such as `$14`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark(String);

impl Mark {
    const LONGEST: usize = 16;

    /// The mark that is written as `text`, if there is one.
    pub fn new(text: &str) -> Option<Self> {
        let bracketed = text.strip_prefix('(').and_then(|t| t.strip_suffix(')'));
        let (signs, allowed) = match text.strip_prefix('$') {
            Some(digits) => (digits, "0123456789"),
            None => (bracketed.unwrap_or(text), "!?"),
        };
        let valid = (1..=Self::LONGEST).contains(&signs.len())
            && signs.chars().all(|sign| allowed.contains(sign));
        valid.then(|| Self(text.to_owned()))
    }

    /// Whether it calls its move a mistake or a blunder: `?` or `??`, or the glyph for either.
    pub fn is_mistake(&self) -> bool {
        matches!(self.0.trim_matches(['(', ')']), "?" | "??" | "$2" | "$4")
    }

    /// The usual sign that it is or stands for, if any.
    pub fn sign(&self) -> Option<Sign> {
        match self.0.strip_prefix('$') {
            Some(number) => Sign::numbered(number.parse().ok()?),
            None => Sign::named(&self.0),
        }
    }

    /// Whether it judges the move itself: it is a strength, or the glyph for one.
    pub fn judges_move(&self) -> bool {
        self.is_strength() || self.sign().is_some_and(Sign::judges_move)
    }

    /// It as books print it. A glyph that has no sign is not printed.
    pub fn printed(&self) -> Option<String> {
        let strength = || self.is_strength().then(|| self.0.clone());
        self.sign().map(|it| it.to_string()).or_else(strength)
    }

    /// Whether it is a strength, which is written right after its move.
    pub(crate) fn is_strength(&self) -> bool {
        !self.0.starts_with('$')
    }
}

impl From<Sign> for Mark {
    fn from(sign: Sign) -> Self {
        match sign.judges_move() {
            true => Self(sign.typed.to_owned()),
            false => Self(format!("${}", sign.glyph)),
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}
