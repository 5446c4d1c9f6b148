//! What is said about one move.

use crate::commands;
use crate::findings::{Findings, Verdict};
use crate::stamp::Stamp;
use damson_core::{Profile, printable};
use damson_record::{Mark, Ply};
use damson_text::{Language, Message};

/// The notes on a move: people's own, and apart from them the review's.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Notes {
    /// The comments before the move. The start position has only these.
    pub(crate) before: Vec<String>,
    pub(crate) comments: Vec<String>,
    pub(crate) marks: Vec<Mark>,
    pub(crate) findings: Findings,
}

impl Notes {
    /// The first six numbered glyphs are the usual signs under other names.
    const GLYPHS: [&'static str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

    /// The comments before the move, as players should see them.
    pub fn prelude(&self) -> String {
        Self::split_commands(&self.before).0
    }

    /// The comments after the move, as players should see them.
    pub fn comment(&self) -> String {
        Self::split_commands(&self.comments).0
    }

    /// The move's marks that have a sign, or else the review's.
    pub fn signs(&self) -> String {
        let sign = |mark: &Mark| match mark.to_string().strip_prefix('$') {
            Some(number) => {
                Some((*Self::GLYPHS.get(number.parse::<usize>().ok()?.checked_sub(1)?)?).into())
            }
            None => Some(mark.to_string()),
        };
        let own: String = self.marks.iter().filter_map(sign).collect();
        match self.findings.fault() {
            Some(fault) if own.is_empty() => fault.mark().to_owned(),
            Some(_) | None => own,
        }
    }

    /// The review's scores for the move.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.findings.verdict.as_ref()
    }

    /// The review's sentences, in a game with this `profile`.
    pub fn review(&self, profile: &Profile) -> Vec<Message> {
        self.findings.sentences(profile)
    }

    /// The review's sentences on the whole game, which its last move has.
    pub fn summary(&self, profile: &Profile) -> Vec<Message> {
        let summary = self.findings.summary.iter();
        summary.filter_map(|it| it.message(profile)).collect()
    }

    /// `text`, which is some moves with their notes, without the commands in its comments.
    pub fn readable(text: &str) -> String {
        let words = Self::split_commands(&[text.to_owned()]).0;
        words
            .replace(" }", "}")
            .replace(" {}", "")
            .replace("{ ", "{")
    }

    /// Whether deleting the move would lose anything that a person could read.
    pub(crate) fn has_words(&self) -> bool {
        let is_comment = |text: &String| !Self::unstamped(text).is_empty();
        let has_own = [self.before.len(), self.marks.len()] != [0; 2];
        has_own || self.comments.iter().any(is_comment) || self.findings.has_words()
    }

    /// The commands that give the clock's times after the move.
    pub(crate) fn stamps(&self) -> Vec<&str> {
        let commands = self.comments.iter().flat_map(|it| commands::split(it).1);
        commands.filter(|it| Stamp::is_command(it)).collect()
    }

    /// Puts `stamp`, which may be empty, in their place.
    pub(crate) fn restamp(&mut self, stamp: String) {
        let others = self.comments.iter().map(|it| Self::unstamped(it));
        let comments = std::iter::once(stamp).chain(others);
        self.comments = comments.filter(|it| !it.is_empty()).collect();
    }

    fn unstamped(comment: &str) -> String {
        let commands = commands::split(comment).1.into_iter();
        let stamps = commands.filter(|it| Stamp::is_command(it));
        let rest = stamps.fold(comment.to_owned(), |rest, it| rest.replace(it, ""));
        rest.trim().to_owned()
    }

    /// Takes in notes from a record.
    pub(crate) fn absorb(&mut self, mut marks: Vec<Mark>, comments: Vec<String>) {
        for comment in comments {
            self.comments
                .extend(self.findings.absorb(comment, &mut marks));
        }
        marks.retain(|mark| !self.marks.contains(mark));
        self.marks.extend(marks);
    }

    /// `ply` with all these notes but those before it.
    pub(crate) fn onto(&self, mut ply: Ply) -> Ply {
        (ply.marks, ply.comments) = (self.marks.clone(), self.comments.clone());
        self.findings.write(&mut ply);
        ply
    }

    /// The same for a reader, with the review in their `language`.
    pub(crate) fn said_onto(&self, ply: Ply, profile: &Profile, language: &Language) -> Ply {
        let mut ply = self.onto(ply);
        let review = self.review(profile).into_iter().map(|it| language.say(it));
        ply.comments.splice(self.comments.len().., review);
        ply
    }

    /// Replaces the words of `comments` by `text`, which stays text. Their commands are kept.
    pub(crate) fn reword(comments: &mut Vec<String>, text: &str) {
        let words: Vec<&str> = text.split_whitespace().collect();
        let text = printable(&words.join(" ")).replace("[%", "[ %");
        let text = text.replace('{', "(").replace('}', ")");
        *comments = vec![text, Self::split_commands(comments).1];
        comments.retain(|comment| !comment.is_empty());
    }

    /// The words of `comments`, and their embedded commands, such as `[%clk 0:04:57]`.
    fn split_commands(comments: &[String]) -> (String, String) {
        let text = comments.join(" ");
        let (words, commands) = commands::split(&text);
        (words.join(" "), commands.join(" "))
    }

    /// The comment that says that a move has this place, from 0, among its alternatives.
    pub(crate) fn rank_comment(rank: usize) -> String {
        format!("[%rank {rank}]")
    }

    pub(crate) fn rank_in(comment: &str) -> Option<usize> {
        let rank = comment.strip_prefix("[%rank ")?.strip_suffix(']')?;
        rank.parse().ok()
    }
}
