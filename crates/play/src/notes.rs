//! What is said about one move.

mod commentary;
mod drawing;
mod note;
mod shape;

pub use commentary::Commentary;
pub use drawing::Drawing;
pub use note::Note;
pub use shape::{Ink, Shape};

use crate::commands;
use crate::findings::{Findings, Verdict};
use crate::stamp::Stamp;
use damson_core::Profile;
use damson_record::{Mark, Ply, Sign};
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
    /// The comments before the move, as players should see them.
    pub fn prelude(&self) -> String {
        self.preamble().words()
    }

    /// The same with their commands, which are about the position before the move.
    pub fn preamble(&self) -> Commentary<'_> {
        Commentary(&self.before)
    }

    /// The comments after the move, as players should see them.
    pub fn comment(&self) -> String {
        Commentary(&self.comments).words()
    }

    /// What is printed after the move: its own marks or else the review's, and then any signs for
    /// the position, each after a space.
    pub fn signs(&self) -> String {
        let printed = |judges_move| {
            let marks = self
                .marks
                .iter()
                .filter(move |it| it.judges_move() == judges_move);
            marks.filter_map(Mark::printed)
        };
        let own: String = printed(true).collect();
        let of_move = match self.findings.fault() {
            Some(fault) if own.is_empty() => fault.mark().to_owned(),
            Some(_) | None => own,
        };
        printed(false).fold(of_move, |signs, sign| format!("{signs} {sign}"))
    }

    /// Whether a person has given the move this `sign`.
    pub fn has_sign(&self, sign: Sign) -> bool {
        self.marks.iter().any(|mark| mark.sign() == Some(sign))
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

    /// `text`, which is some moves with their notes, as one line with no commands in its comments.
    pub fn readable(text: &str) -> String {
        let words = commands::without(text, |_| true);
        Vec::from_iter(words.split_whitespace())
            .join(" ")
            .replace(" }", "}")
            .replace(" {}", "")
            .replace("{ ", "{")
    }

    /// Whether deleting the move would lose anything that a person could read.
    pub(crate) fn has_words(&self) -> bool {
        let is_comment = |it: &String| !commands::without(it, Stamp::is_command).trim().is_empty();
        let has_own = [self.before.len(), self.marks.len()] != [0; 2];
        has_own || self.comments.iter().any(is_comment) || self.findings.has_words()
    }

    /// The commands that give the clock's times after the move.
    pub(crate) fn stamps(&self) -> Vec<&str> {
        let commands = Commentary(&self.comments).commands();
        commands.filter(|it| Stamp::is_command(it)).collect()
    }

    /// Puts `stamp`, which may be empty, in their place.
    pub(crate) fn restamp(&mut self, stamp: String) {
        commands::remove(&mut self.comments, Stamp::is_command);
        if !stamp.is_empty() {
            self.comments.insert(0, stamp);
        }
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

    /// The comment that says that a move has this place, from 0, among its alternatives.
    pub(crate) fn rank_comment(rank: usize) -> String {
        format!("[%rank {rank}]")
    }

    pub(crate) fn rank_in(comment: &str) -> Option<usize> {
        let rank = comment.strip_prefix("[%rank ")?.strip_suffix(']')?;
        rank.parse().ok()
    }
}
