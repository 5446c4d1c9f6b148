//! A run of moves.

use crate::Ply;
use damson_core::{Turn, printable};

/// A game's main line, or a variation. Its moves must be legal, one after another.
///
/// A comment is written on as many lines as it needs, with its spaces collapsed, its control
/// characters spelled out and its braces turned into round brackets.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// The comments before its first move.
    pub comments: Vec<String>,
    /// Its moves. A variation has at least one.
    pub plies: Vec<Ply>,
    /// The comments after a variation's closing bracket.
    pub afterword: Vec<String>,
}

impl<'a> FromIterator<&'a Turn> for Line {
    fn from_iter<I: IntoIterator<Item = &'a Turn>>(turns: I) -> Self {
        Self::of(turns.into_iter().map(Ply::from).collect())
    }
}

impl Line {
    fn of(plies: Vec<Ply>) -> Self {
        Self {
            plies,
            ..Self::default()
        }
    }

    /// Takes over the notes of `old`, a line from the same position. Where the two part, an
    /// annotated rest of `old` becomes a variation.
    pub(crate) fn inherit(&mut self, old: &Self) {
        self.comments.clone_from(&old.comments);
        for (index, (ply, was)) in self.plies.iter_mut().zip(&old.plies).enumerate() {
            if ply.path == was.path {
                ply.clone_from(was);
                continue;
            }
            let mut rest = old.plies[index..].to_vec();
            ply.variations = std::mem::take(&mut rest[0].variations);
            if rest.iter().any(Ply::is_annotated) {
                ply.variations.push(Self::of(rest));
            }
            return;
        }
        self.keep_sequel(old);
    }

    /// Where `old` goes on past this line's end with notes, it becomes a variation of the last move.
    fn keep_sequel(&mut self, old: &Self) {
        let sequel = old.plies.get(self.plies.len()..).unwrap_or_default();
        let is_annotated = sequel.iter().any(Ply::is_annotated);
        if let Some(last) = self.plies.last_mut().filter(|_| is_annotated) {
            let plies = [&[last.bare()], sequel].concat();
            last.variations.push(Self::of(plies));
        }
    }
}

/// `text` as a comment can hold it. Tidying it again changes nothing.
pub(crate) fn tidy_comment(text: &str) -> String {
    let words: Vec<&str> = text.split_whitespace().collect();
    printable(&words.join(" "))
        .replace('{', "(")
        .replace('}', ")")
}
