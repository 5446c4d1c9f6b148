//! What a review says about one move, and how a record keeps that.
//!
//! Each of the review's comments ends in a `[%review ...]` command, by which it is told from the
//! user's own, however those begin. docs/reference/records.md has the format.

use damson_engine::{Fault, Score};
use damson_record::{Mark, Ply};

/// How good a move was. The scores are those of its player.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    /// The score before it, with best play.
    pub before: Score,
    /// The score after it.
    pub after: Score,
    /// How bad it was, if it was bad.
    pub fault: Option<Fault>,
    /// The sentence that says what punishes it, or nothing.
    pub punishment: String,
}

/// A move that is better than the one played.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Suggestion {
    /// What it achieves, with a full stop.
    pub(crate) purpose: String,
    /// The moves that the review added to the tree, from this one on.
    pub(crate) added: usize,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Findings {
    pub(crate) verdict: Option<Verdict>,
    pub(crate) suggestion: Option<Suggestion>,
    /// The sentences that sum the game up, each starting with [`Findings::SUMMARY`].
    pub(crate) summary: Vec<String>,
}

impl Findings {
    pub(crate) const BETTER: &'static str = "The better move ";
    pub(crate) const SUMMARY: &'static str = "Review of ";
    const COMMAND: &'static str = "[%review ";
    /// Says that the move's mark is the review's.
    const MARKED: &'static str = "marked";

    pub(crate) fn fault(&self) -> Option<Fault> {
        self.verdict.as_ref()?.fault
    }

    pub(crate) fn sentences(&self) -> Vec<String> {
        let sentences = self.parts().map(|(words, _)| words);
        sentences.filter(|words| !words.is_empty()).collect()
    }

    /// Adds its comments to `ply`, and its mark unless the move has one.
    pub(crate) fn write(&self, ply: &mut Ply) {
        let is_unmarked = ply.marks.iter().all(|it| it.to_string().starts_with('$'));
        let fault = if is_unmarked { self.fault() } else { None };
        let mut mark = fault.and_then(|it| Mark::new(it.mark()));
        for (words, mut arguments) in self.parts() {
            if let Some(mark) = mark.take() {
                ply.marks.insert(0, mark);
                arguments = format!("{arguments} {}", Self::MARKED);
            }
            let comment = format!("{words} {}{arguments}]", Self::COMMAND);
            ply.comments.push(comment.trim_start().to_owned());
        }
    }

    /// The words of each comment and the arguments of its command, the verdict first.
    fn parts(&self) -> impl Iterator<Item = (String, String)> {
        let verdict = self.verdict.iter().map(|it| (it.words(), it.arguments()));
        let better = |Suggestion { purpose, added }: &Suggestion| {
            (
                format!("{}{purpose}", Self::BETTER),
                format!("better {added}"),
            )
        };
        let summary = self.summary.iter().map(|it| (it.clone(), "summary".into()));
        verdict
            .chain(self.suggestion.iter().map(better))
            .chain(summary)
    }

    /// Takes what is the review's out of `comment` and `marks`, and returns the rest of `comment`.
    /// Another program may have joined it to the user's.
    pub(crate) fn absorb(&mut self, comment: String, marks: &mut Vec<Mark>) -> Option<String> {
        let (mut rest, mut kept) = (&*comment, Vec::new());
        while let Some((mut text, command)) = rest.split_once(Self::COMMAND)
            && let Some((arguments, after)) = command.split_once(']')
            && self.take(&mut text, arguments, marks).is_some()
        {
            kept.extend(text.split_whitespace());
            rest = after;
        }
        if rest.len() == comment.len() {
            return Some(comment);
        }
        kept.extend(rest.split_whitespace());
        (!kept.is_empty()).then(|| kept.join(" "))
    }

    /// Removes the mark that the review has added.
    fn take_mark(&self, marks: &mut Vec<Mark>) {
        let is_own = |mark: &Mark| self.fault().is_some_and(|it| it.mark() == mark.to_string());
        if let Some(own) = marks.iter().position(is_own) {
            marks.remove(own);
        }
    }

    /// Takes in one command, and cuts its words off the end of `text`.
    fn take(&mut self, text: &mut &str, arguments: &str, marks: &mut Vec<Mark>) -> Option<()> {
        match arguments.split_whitespace().collect::<Vec<_>>()[..] {
            ["summary"] => {
                let words = cut(text, Self::SUMMARY)?;
                self.summary.push(format!("{}{words}", Self::SUMMARY));
            }
            ["better", added] => {
                let (added, purpose) = (added.parse().ok()?, cut(text, Self::BETTER)?.to_owned());
                self.suggestion = Some(Suggestion { purpose, added });
            }
            [before, after, ref rest @ ..] => {
                self.verdict = Some(Verdict::read([before, after], rest.first(), text)?);
                if rest.contains(&Self::MARKED) {
                    self.take_mark(marks);
                }
            }
            [] | [_] => return None,
        }
        Some(())
    }
}

/// Cuts `text` at the last `opening`, and returns what followed that.
fn cut<'a>(text: &mut &'a str, opening: &str) -> Option<&'a str> {
    let (kept, words) = text.rsplit_once(opening)?;
    *text = kept;
    Some(words.trim())
}

impl Verdict {
    pub(crate) const FAULTS: [Fault; 3] = [Fault::Inaccuracy, Fault::Mistake, Fault::Blunder];

    /// How the comment on a `fault` starts.
    pub(crate) fn heading(fault: Fault) -> String {
        let noun = fault.to_string();
        format!(
            "{}{}: the score goes from ",
            noun[..1].to_uppercase(),
            &noun[1..]
        )
    }

    fn words(&self) -> String {
        let (before, after) = (spoken(self.before), spoken(self.after));
        let words = |fault| {
            format!(
                "{}{before} to {after}. {}",
                Self::heading(fault),
                self.punishment
            )
        };
        self.fault.map(words).unwrap_or_default().trim().to_owned()
    }

    fn arguments(&self) -> String {
        let code = |score| match score {
            Score::Points(_) => score.to_string(),
            Score::WinsIn(moves) => format!("#{moves}"),
            Score::LosesIn(moves) => format!("#-{moves}"),
        };
        let scores = [self.before, self.after].map(code).into_iter();
        let words: Vec<String> = scores.chain(self.fault.map(|it| it.to_string())).collect();
        words.join(" ")
    }

    fn read([before, after]: [&str; 2], fault: Option<&&str>, text: &mut &str) -> Option<Self> {
        let mut verdict = Self {
            before: decoded(before)?,
            after: decoded(after)?,
            fault: Self::FAULTS
                .into_iter()
                .find(|it| fault == Some(&&*it.to_string())),
            punishment: String::new(),
        };
        verdict.punishment = cut(text, &verdict.words()).unwrap_or_default().to_owned();
        Some(verdict)
    }
}

fn decoded(code: &str) -> Option<Score> {
    Some(match (code.strip_prefix("#-"), code.strip_prefix('#')) {
        (Some(moves), _) => Score::LosesIn(moves.parse().ok()?),
        (None, Some(moves)) => Score::WinsIn(moves.parse().ok()?),
        (None, None) => {
            Score::Points((code.parse::<f64>().ok()? * f64::from(Score::PIECE)).round() as i32)
        }
    })
}

fn spoken(score: Score) -> String {
    match score {
        Score::Points(_) => score.to_string(),
        Score::WinsIn(0) => "a win".to_owned(),
        Score::LosesIn(0) => "a loss".to_owned(),
        Score::WinsIn(moves) => format!("a win in {moves}"),
        Score::LosesIn(moves) => format!("a loss in {moves}"),
    }
}
