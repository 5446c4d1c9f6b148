//! A run of moves.

use crate::Ply;
use damson_core::{Turn, printable};

/// A game's main line, or a variation. Its moves must be legal, one after another.
///
/// A comment is written on as many lines as it needs, with its spaces collapsed, its control
/// characters spelled out and its braces turned into round brackets. Empty lines part its paragraphs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    /// The comments before its first move.
    pub comments: Vec<String>,
    /// Its moves. A variation has at least one.
    pub plies: Vec<Ply>,
    /// The comments after a variation's closing bracket.
    pub afterword: Vec<String>,
    /// Lines that were tried from the start, in a main line that has no moves. Once it has one,
    /// they belong among that move's variations, and are not written from here.
    pub trials: Vec<Line>,
}

impl<'a> FromIterator<&'a Turn> for Line {
    fn from_iter<I: IntoIterator<Item = &'a Turn>>(turns: I) -> Self {
        Self::of(turns.into_iter().map(Ply::from).collect())
    }
}

impl Line {
    /// What stands between the paragraphs of a comment.
    pub const PARAGRAPH: &'static str = "\n\n";

    /// The line of `plies`, with no notes of its own.
    pub fn of(plies: Vec<Ply>) -> Self {
        Self {
            plies,
            ..Self::default()
        }
    }

    /// Takes over the notes of `old`, a line from the same position. Where the two part, an
    /// annotated rest of `old` becomes a variation.
    pub(crate) fn inherit(&mut self, old: &Self) {
        self.comments.clone_from(&old.comments);
        match (self.plies.first_mut(), old.plies.is_empty()) {
            (None, true) => self.trials.clone_from(&old.trials),
            (None, false) => self.trials = Self::replaced(&old.plies),
            (Some(first), true) => first.variations.clone_from(&old.trials),
            (Some(_), false) => self.inherit_moves(old),
        }
    }

    fn inherit_moves(&mut self, old: &Self) {
        for (index, (ply, was)) in self.plies.iter_mut().zip(&old.plies).enumerate() {
            if ply.path != was.path {
                ply.variations = Self::replaced(&old.plies[index..]);
                return;
            }
            ply.clone_from(was);
        }
        self.keep_sequel(old);
    }

    /// What is worth keeping of `plies`, at least one, when they are taken back.
    fn replaced(plies: &[Ply]) -> Vec<Self> {
        let mut rest = plies.to_vec();
        let mut variations = std::mem::take(&mut rest[0].variations);
        if rest.iter().any(Ply::is_annotated) {
            variations.push(Self::of(rest));
        }
        variations
    }

    /// Where `old` goes on past this line's end with notes, it becomes a variation of the last move.
    fn keep_sequel(&mut self, old: &Self) {
        let sequel = old.plies.get(self.plies.len()..).unwrap_or_default();
        let is_annotated = sequel.iter().any(Ply::is_annotated);
        if is_annotated && let Some(last) = self.plies.last_mut() {
            let plies = [&[last.bare()], sequel].concat();
            last.variations.push(Self::of(plies));
        }
    }
}

/// `text` as a comment can hold it. Tidying it again changes nothing.
pub fn tidy_comment(text: &str) -> String {
    let lines = Vec::from_iter(text.trim().lines().map(str::trim));
    let paragraphs = lines.split(|line| line.is_empty());
    let paragraphs = paragraphs.filter(|lines| !lines.is_empty());
    Vec::from_iter(paragraphs.map(tidy_paragraph)).join(Line::PARAGRAPH)
}

fn tidy_paragraph(lines: &[&str]) -> String {
    let words = Vec::from_iter(lines.iter().flat_map(|line| line.split_whitespace()));
    printable(&words.join(" "))
        .replace('{', "(")
        .replace('}', ")")
}
